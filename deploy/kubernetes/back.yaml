# The Althing, and the bursts of work at a turn's end.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: back
  labels: { runs: gothi }
spec:
  selector:
    matchLabels: { app: back }
  template:
    metadata:
      labels: { app: back }
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: back }
      containers:
        - name: gothi
          args: [serve, althing, bots, forums, juries, ledger, notifications, reconciler, records,
                 reporter, skald-intel, tournaments, --port, "8740"]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { cpu: "2", memory: 2Gi }
---
# Prometheus finds every replica by this name.
apiVersion: v1
kind: Service
metadata:
  name: back
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: back }
  ports:
    - { name: http, port: 8740 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: back
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: back }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: back
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: back }
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: 500m } # a process can use about one core
  behavior: # each change moves shards, so a short burst should cause none
    scaleUp: { stabilizationWindowSeconds: 60 }
    scaleDown: { stabilizationWindowSeconds: 900 }
