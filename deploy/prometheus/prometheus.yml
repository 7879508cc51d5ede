global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: gothi
    dns_sd_configs:
      # A name for each group of services. It has an address for each replica, if any.
      - names: [gateway, play, back, bridge]
        type: A
        port: 8740
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: group
