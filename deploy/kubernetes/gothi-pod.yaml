# What every Deployment with the label `runs: gothi` has.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  progressDeadlineSeconds: 3600
  template:
    metadata:
      labels: { runs: gothi }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # the Service `gothi` would set GOTHI_PORT
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: gothi
          image: gothi
          ports:
            - { name: http, containerPort: 8740 }
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: secret-settings, optional: true }
          env:
            - name: GOTHI_NATS_PASSWORD
              valueFrom:
                secretKeyRef: { name: nats-password, key: password }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: postgres-password, key: password }
          # A process listens only once it has caught up, which after an upgrade may be a rebuild.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 1800
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 3
          # Patient, since a burst of deadlines keeps a healthy process busy.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 10
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tls, mountPath: /run/secrets, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tls
          secret: { secretName: gothi-tls, defaultMode: 0440 }
        - name: tmp
          emptyDir: {}
