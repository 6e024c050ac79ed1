// The Debian packages that each command needs. programs.js says how each is found.

const CEPH = process.platform === "linux" ? ["ceph-mon", "ceph-osd", "radosgw"] : [];
const CLIENTS = ["chromium", "chromium-headless-shell", "curl", "openssl", "pastebinit", "python3"];
const AGE = ["age", "unzip", "zip"];
const SERVERS = ["postgresql", "redis-server", "varnish", "varnish-modules"];

export const NEEDS = {
  embedded: [...CLIENTS, ...AGE, "firefox-esr", "vim"],
  services: [...CLIENTS, ...AGE, ...SERVERS, ...CEPH, "clamav-daemon", "pgbouncer", "prometheus"],
  cluster: [...SERVERS, "etcd-server", "haproxy", "nginx-light", "openssl", "patroni"],
};
