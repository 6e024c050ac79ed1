# An example. List every server itself: through a load balancer, each scrape would meet another one.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: offcut
    authorization:
      # Holds the value of METRICS_TOKEN.
      credentials_file: /etc/prometheus/offcut-token
    static_configs:
      - targets: ["127.0.0.1:3000"]
