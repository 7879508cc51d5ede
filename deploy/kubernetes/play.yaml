# What a player waits for during a turn.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: play
  labels: { runs: gothi }
spec:
  selector:
    matchLabels: { app: play }
  template:
    metadata:
      labels: { app: play }
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: play }
      containers:
        - name: gothi
          args: [serve, clock, comms, orders, --port, "8740"]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { cpu: "2", memory: 2Gi }
---
# Prometheus finds every replica by this name.
apiVersion: v1
kind: Service
metadata:
  name: play
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: play }
  ports:
    - { name: http, port: 8740 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: play
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: play }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: play
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: play }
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
