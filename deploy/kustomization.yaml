# Run deploy/make-secrets first, then `kubectl apply -k deploy`. docs/deploying.md has the rest.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: gothi

resources:
  - kubernetes/namespace.yaml
  - kubernetes/gateway.yaml
  - kubernetes/play.yaml
  - kubernetes/back.yaml
  # - kubernetes/bridge.yaml
  - kubernetes/ingress.yaml
  - kubernetes/nats.yaml
  - kubernetes/postgres.yaml
  - kubernetes/prometheus.yaml
  - kubernetes/grafana.yaml
  - kubernetes/network.yaml

patches:
  - path: kubernetes/gothi-pod.yaml
    target: { kind: Deployment, labelSelector: runs=gothi }

images:
  - name: gothi
    newName: registry.example/gothi
    newTag: 0.1.0

configMapGenerator:
  - name: settings
    envs: [kubernetes/settings.env]
  - name: nats
    files: [nats.conf]
  - name: prometheus
    files: [prometheus/prometheus.yml, prometheus/alerts.yml]
  - name: grafana
    files: [grafana/datasource.yml, grafana/dashboards.yml, grafana/gothi.json]

secretGenerator:
  - name: nats-password
    files: [password=secrets/nats-password]
  - name: postgres-password
    files: [password=secrets/postgres-password]
  - name: grafana-password
    files: [password=secrets/grafana-password]
  - name: nats-tls
    files: [secrets/ca.crt, secrets/nats.crt, secrets/nats.key]
  - name: gothi-tls
    files: [secrets/ca.crt, secrets/gothi.crt, secrets/gothi.key]
