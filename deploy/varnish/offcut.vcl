# Varnish in front of Offcut. Needs varnish-modules; see docs/cdn.md.
vcl 4.1;

import var;
import xkey;

backend default {
    .host = "127.0.0.1";
    .port = "8080";
}

# The machines that run `offcut serve` or `offcut worker`.
acl purgers {
    "127.0.0.1";
    "::1";
}

sub vcl_init {
    var.global_set("last_purge", "none");
}

sub vcl_recv {
    if (req.method == "PURGE") {
        # A second address means that a proxy, which the list may well hold, passed it on.
        if (client.ip !~ purgers || req.http.X-Forwarded-For ~ ",") {
            return (synth(403));
        }
        if (!req.http.xkey) {
            return (synth(400));
        }
        var.global_set("last_purge", req.xid);
        return (synth(200, "Purged " + xkey.purge(req.http.xkey)));
    }

    # Offcut would believe this from us, and build a shared page's links on it.
    unset req.http.X-Forwarded-Host;

    # On a miss Varnish would turn a HEAD into a GET, which counts as a visit and can burn a paste.
    if (req.method != "GET") {
        return (pass);
    }
    if (req.http.Authorization || req.http.Range || req.http.rsc) {
        return (pass);
    }
    # Another site loading a link as an image or a script, which Offcut refuses.
    if (req.http.Sec-Fetch-Mode == "no-cors" && req.http.Sec-Fetch-Site != "same-origin") {
        return (pass);
    }
    # Each click on a tracked link brings new values of these, and would get a copy of its own.
    if (req.url ~ "[?&](utm_[a-z]+|fbclid|gclid|msclkid)=") {
        set req.url = regsuball(req.url, "(?<=[?&])(utm_[a-z]+|fbclid|gclid|msclkid)=[^&]*&?", "");
        set req.url = regsub(req.url, "[?&]$", "");
    }
    # Cookies go along: an answer that depends on them is never marked public.
    return (hash);
}

sub vcl_hash {
    hash_data(req.http.X-Forwarded-Proto);
    # A page's URL also answers with text, by `wantsText` in lib/http/client.ts. Browsers share one
    # copy, and any other client shares only with those that give that rule the same input.
    if (req.http.Accept !~ "^text/html(,|$)") {
        hash_data("accept " + req.http.Accept);
        if (req.http.User-Agent ~ "(?i)^(curl|wget2?|httpie)/|powershell/") {
            hash_data("shell");
        }
    }
}

sub vcl_backend_fetch {
    var.set("last_purge", var.global_get("last_purge"));
}

sub vcl_backend_response {
    set beresp.grace = 0s;
    set beresp.keep = 0s;

    # xkey cannot see a fetch that is under way, so none that overlapped a purge is kept.
    if (var.get("last_purge") != var.global_get("last_purge") ||
        (beresp.status != 200 && beresp.status != 302) || beresp.http.Set-Cookie || beresp.ttl <= 0s ||
        beresp.http.Cache-Control !~ "^public,.*max-?age=") {
        # For this long, requests for it do not queue behind each other.
        set beresp.ttl = 10s;
        set beresp.uncacheable = true;
    } else if (beresp.http.Surrogate-Key) {
        set beresp.http.xkey = beresp.http.Surrogate-Key;
    }
    return (deliver);
}

sub vcl_backend_error {
    set beresp.http.Cache-Control = "private, no-store";
}

sub vcl_deliver {
    unset resp.http.xkey;
    unset resp.http.Surrogate-Key;
    unset resp.http.Cache-Tag;
    if (obj.hits > 0) {
        set resp.http.X-Cache = "HIT";
    }
}
