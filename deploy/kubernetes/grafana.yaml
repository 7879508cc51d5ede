# kubectl -n gothi port-forward service/grafana 3000
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: grafana
spec:
  serviceName: grafana
  selector:
    matchLabels: { app: grafana }
  template:
    metadata:
      labels: { app: grafana }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 472
        runAsGroup: 472
        fsGroup: 472
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: grafana
          image: grafana/grafana:12.2.0
          ports:
            - { name: main, containerPort: 3000 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          env:
            - name: GF_SECURITY_ADMIN_PASSWORD
              valueFrom:
                secretKeyRef: { name: grafana-password, key: password }
            - { name: GF_ANALYTICS_REPORTING_ENABLED, value: "false" }
            - name: GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH
              value: /etc/grafana/dashboards/gothi.json
          startupProbe:
            httpGet: { path: /api/health, port: main }
            failureThreshold: 30
          readinessProbe:
            httpGet: { path: /api/health, port: main }
          livenessProbe:
            httpGet: { path: /api/health, port: main }
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { cpu: "1", memory: 1Gi }
          volumeMounts:
            - name: config
              subPath: datasource.yml
              mountPath: /etc/grafana/provisioning/datasources/gothi.yml
            - name: config
              subPath: dashboards.yml
              mountPath: /etc/grafana/provisioning/dashboards/gothi.yml
            - name: config
              subPath: gothi.json
              mountPath: /etc/grafana/dashboards/gothi.json
            - { name: data, mountPath: /var/lib/grafana }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: config
          configMap: { name: grafana }
        - name: tmp
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: grafana
spec:
  selector: { app: grafana }
  ports:
    - { name: main, port: 3000 }
