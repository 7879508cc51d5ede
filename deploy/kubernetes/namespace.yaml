apiVersion: v1
kind: Namespace
metadata:
  name: gothi
  labels:
    pod-security.kubernetes.io/enforce: restricted
