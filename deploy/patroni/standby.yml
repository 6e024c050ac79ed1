# Makes a far region's three nodes follow the home region's. Put it in one folder with patroni.yml,
# and give Patroni that folder. In patroni.yml, name the far region's own etcd and addresses.
# No node may share its name with one at home, which would take it for a synchronous standby.
scope: offcut-far

bootstrap:
  dcs:
    standby_cluster:
      # Whichever of them is the primary.
      host: db1.internal,db2.internal,db3.internal
      port: 5432
      create_replica_methods:
        - basebackup

postgresql:
  basebackup:
    checkpoint: fast
