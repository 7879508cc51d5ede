# The read models, which can be rebuilt from the log. Play waits while this one pod is away.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: { app: postgres }
  template:
    metadata:
      labels: { app: postgres }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 70
        runAsGroup: 70
        fsGroup: 70
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: postgres
          image: postgres:18-alpine
          ports:
            - { name: main, containerPort: 5432 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          # A gothi process opens up to 15 connections.
          args: [postgres, -c, max_connections=450, -c, shared_buffers=512MB]
          env:
            - { name: POSTGRES_USER, value: gothi }
            - { name: POSTGRES_DB, value: gothi }
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: { name: postgres-password, key: password }
          startupProbe:
            exec: &ready
              command: [pg_isready, -h, 127.0.0.1, -U, gothi]
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 900
          readinessProbe: { exec: *ready, periodSeconds: 5, timeoutSeconds: 5 }
          livenessProbe: { exec: *ready, timeoutSeconds: 5, failureThreshold: 30 }
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { cpu: "4", memory: 4Gi }
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql }
            - { name: socket, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
            - { name: shm, mountPath: /dev/shm }
      volumes:
        - name: socket
          emptyDir: {}
        - name: tmp
          emptyDir: {}
        - name: shm
          emptyDir: { medium: Memory, sizeLimit: 256Mi }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 50Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: { app: postgres }
  ports:
    - { name: main, port: 5432 }
