-- Sends the requests in a file in turn, and counts answers that are not what was expected.
-- Arguments: the file (whole requests, each ended by a NUL), "true" to give each request a query of
-- its own, a word that is unique to this run, and the X-Cache value to expect, or "unread".
local requests, threads = {}, {}
local sent = 0
local busting, run, expected_cache
wrong_cache = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  busting, run, expected_cache = args[2] == "true", args[3], args[4]
  for bytes in io.open(args[1], "rb"):read("*a"):gmatch("[^%z]+") do
    table.insert(requests, bytes)
  end
  if expected_cache == "unread" then response = nil end
end

function request()
  sent = sent + 1
  local bytes = requests[sent % #requests + 1]
  if not busting then return bytes end
  -- As `unseen` in visitors.js does.
  return (bytes:gsub(" HTTP/", "?uncounted=" .. run .. "-" .. sent .. " HTTP/", 1))
end

function response(_, headers)
  if (headers["x-cache"] or headers["X-Cache"]) ~= expected_cache then
    wrong_cache = wrong_cache + 1
  end
end

function done(summary)
  local errors = summary.errors
  print(string.format(
    '{"requests":%d,"seconds":%f,"failed":%d,"wrongCache":%d}',
    summary.requests,
    summary.duration / 1e6,
    errors.status + errors.connect + errors.read + errors.write + errors.timeout,
    threads[1]:get("wrong_cache")
  ))
end
