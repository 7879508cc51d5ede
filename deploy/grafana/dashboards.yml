apiVersion: 1
providers:
  - name: gothi
    type: file
    options:
      path: /etc/grafana/dashboards
