# Nothing comes in or leaves the namespace, but DNS and what a later policy allows.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - podSelector: {}
    - ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: { app: gateway }
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { gothi-ingress: "true" }
      ports: [{ port: 8740 }]
---
# For the identity issuer, the mail server and push services, if they are on the public internet.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: outside
spec:
  podSelector:
    matchLabels: { app: back }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{ port: 443 }, { port: 465 }, { port: 587 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: metrics
spec:
  podSelector:
    matchLabels: { runs: gothi }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app: prometheus }
      ports: [{ port: 8740 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector:
    matchLabels: { app: nats }
  ingress:
    - from:
        - podSelector:
            matchLabels: { runs: gothi }
      ports: [{ port: 4222 }]
    - from:
        - podSelector:
            matchLabels: { app: nats }
      ports: [{ port: 6222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: { app: postgres }
  ingress:
    - from:
        - podSelector:
            matchLabels: { runs: gothi }
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: prometheus
spec:
  podSelector:
    matchLabels: { app: prometheus }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app: grafana }
      ports: [{ port: 9090 }]
