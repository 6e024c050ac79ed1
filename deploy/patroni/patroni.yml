# For the first of three database nodes. On the others, change the name and both connect_address.
# Patroni's environment must hold PATRONI_SUPERUSER_PASSWORD, PATRONI_REPLICATION_PASSWORD,
# PATRONI_RESTAPI_USERNAME and PATRONI_RESTAPI_PASSWORD.
scope: offcut
name: db1

restapi:
  listen: 0.0.0.0:8008
  connect_address: db1.internal:8008

etcd3:
  hosts: db1.internal:2379,db2.internal:2379,db3.internal:2379

# Read once, when the cluster is made. Afterwards, use `patronictl edit-config`.
bootstrap:
  initdb:
    - encoding: UTF8
    - locale: C.UTF-8
    - data-checksums
  dcs:
    # A dead primary is replaced after ttl. Keep loop_wait + 2 * retry_timeout within it.
    ttl: 20
    loop_wait: 2
    retry_timeout: 9
    # The primary stays while etcd is down, if it can reach both other nodes.
    failsafe_mode: true
    # A commit is on two nodes before it is acknowledged. With one node left, writes wait.
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      parameters:
        max_connections: 200
        # A node that stays dead must not fill the primary's disk.
        max_slot_wal_keep_size: 20GB
        wal_keep_size: 1GB
        # Vacuum must not cancel views and backups on a replica.
        hot_standby_feedback: "on"
        # Expiry deletes rows all day. By default, vacuum waits until a fifth of a table is dead.
        autovacuum_vacuum_scale_factor: 0.01
        autovacuum_vacuum_insert_scale_factor: 0.02
        autovacuum_analyze_scale_factor: 0.01
        autovacuum_vacuum_cost_limit: 1000
        # Statements, their values and the details of errors hold paste keys.
        log_min_error_statement: panic
        log_parameter_max_length: 0
        log_error_verbosity: terse

postgresql:
  listen: 0.0.0.0:5432
  connect_address: db1.internal:5432
  bin_dir: /usr/lib/postgresql/15/bin
  data_dir: /var/lib/postgresql/offcut
  pgpass: /var/lib/postgresql/offcut.pgpass
  authentication:
    superuser:
      username: postgres
    replication:
      username: replicator
  parameters:
    unix_socket_directories: /var/run/postgresql
  pg_hba:
    - local all postgres peer
    - host all all 127.0.0.1/32 scram-sha-256
    - host replication replicator 127.0.0.1/32 scram-sha-256
    - host all all 10.0.0.0/8 scram-sha-256
    - host replication replicator 10.0.0.0/8 scram-sha-256
