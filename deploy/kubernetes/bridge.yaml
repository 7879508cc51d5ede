# Only for a server with a chain. It alone has the operator's key and the node's URL.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bridge
  labels: { runs: gothi }
spec:
  selector:
    matchLabels: { app: bridge }
  template:
    metadata:
      labels: { app: bridge }
    spec:
      containers:
        - name: gothi
          args: [serve, bridge, --port, "8740"]
          env:
            - { name: GOTHI_CHAIN_KEY_FILE, value: /run/chain/chain.key }
            - name: GOTHI_CHAIN_URL
              valueFrom:
                secretKeyRef: { name: chain-settings, key: GOTHI_CHAIN_URL }
            - name: GOTHI_CHAIN_CONTRACT
              valueFrom:
                secretKeyRef: { name: chain-settings, key: GOTHI_CHAIN_CONTRACT }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { cpu: "1", memory: 2Gi }
          volumeMounts:
            - { name: key, mountPath: /run/chain, readOnly: true }
      volumes:
        - name: key
          secret: { secretName: chain-key, defaultMode: 0440 }
---
# Prometheus finds it by this name.
apiVersion: v1
kind: Service
metadata:
  name: bridge
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: bridge }
  ports:
    - { name: http, port: 8740 }
---
# For a node on the public internet. For one of your own, put its address and port here.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: node
spec:
  podSelector:
    matchLabels: { app: bridge }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{ port: 443 }]
