apiVersion: v1
kind: Service
metadata:
  name: gothi
spec:
  selector: { app: gateway }
  ports:
    - { name: http, port: 80, targetPort: http }
---
# The paths are listed, so that /metrics is not published. The controller must send
# X-Forwarded-For, and must not buffer text/event-stream.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gothi
spec:
  tls:
    - { hosts: [gothi.example], secretName: site-tls }
  rules:
    - host: gothi.example
      http:
        paths:
          - path: /
            pathType: Exact
            backend: &gateway
              service: { name: gothi, port: { name: http } }
          - { path: /account, pathType: Prefix, backend: *gateway }
          - { path: /api, pathType: Prefix, backend: *gateway }
          - { path: /asyncapi.json, pathType: ImplementationSpecific, backend: *gateway }
          - { path: /cases, pathType: Prefix, backend: *gateway }
          - { path: /desk, pathType: Prefix, backend: *gateway }
          - { path: /docs, pathType: Prefix, backend: *gateway }
          - { path: /forums, pathType: Prefix, backend: *gateway }
          - { path: /games, pathType: Prefix, backend: *gateway }
          - { path: /gothi-events.d.ts, pathType: ImplementationSpecific, backend: *gateway }
          - { path: /gothi.d.ts, pathType: ImplementationSpecific, backend: *gateway }
          - { path: /lobby, pathType: Prefix, backend: *gateway }
          - { path: /notifications, pathType: Prefix, backend: *gateway }
          - { path: /openapi.json, pathType: ImplementationSpecific, backend: *gateway }
          - { path: /players, pathType: Prefix, backend: *gateway }
          - { path: /records, pathType: Prefix, backend: *gateway }
          - { path: /rules, pathType: Prefix, backend: *gateway }
          - { path: /sandbox, pathType: Prefix, backend: *gateway }
          - { path: /static, pathType: Prefix, backend: *gateway }
          - { path: /supply, pathType: Prefix, backend: *gateway }
          - { path: /tables, pathType: Prefix, backend: *gateway }
          - { path: /tournaments, pathType: Prefix, backend: *gateway }
          - { path: /wallet, pathType: Prefix, backend: *gateway }
          - { path: /watch, pathType: Prefix, backend: *gateway }
