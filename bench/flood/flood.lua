-- Guests' creates, from 5,000 addresses in turn.
local count = 0

function init(args)
  local file = io.open(args[1])
  wrk.body = file:read("*a")
  wrk.method = "POST"
end

function request()
  count = (count + 1) % 5000
  wrk.headers["X-Forwarded-For"] = string.format("198.18.%d.%d", count / 250, count % 250 + 1)
  return wrk.format()
end
