-- Sends the requests in a file in turn, and counts answers that are not what was expected.
-- Arguments: the file (a line is PATH, or PATH, a tab and a body to POST), the X-Cache value
-- to expect or "any", a word that is unique to this run, and "true" to inspect every answer.
local requests, threads = {}, {}
local sent = 0
local expected_cache, run
failed, wrong_cache = 0, 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  expected_cache, run = args[2], args[3]
  for line in io.lines(args[1]) do
    local path, body = line:match("^([^\t]*)\t?(.*)$")
    local bytes = body == "" and wrk.format("GET", path) or wrk.format("POST", path, nil, body)
    table.insert(requests, { path = path, bytes = bytes })
  end
  if args[4] ~= "true" then response = nil end
end

function request()
  sent = sent + 1
  local next_request = requests[sent % #requests + 1]
  if expected_cache ~= "MISS" then return next_request.bytes end
  -- The query string is part of the cache's key.
  return wrk.format("GET", next_request.path .. "?n=" .. run .. "-" .. sent)
end

function response(status, headers)
  if status < 200 or status > 299 then failed = failed + 1 end
  if expected_cache ~= "any" and (headers["x-cache"] or headers["X-Cache"]) ~= expected_cache then
    wrong_cache = wrong_cache + 1
  end
end

function done(summary, latency)
  local errors, thread = summary.errors, threads[1]
  local broken = errors.connect + errors.read + errors.write + errors.timeout
  print(string.format(
    '{"requests":%d,"seconds":%f,"p99Ms":%f,"failed":%d,"wrongCache":%d}',
    summary.requests,
    summary.duration / 1e6,
    latency:percentile(99) / 1e3,
    math.max(thread:get("failed"), errors.status) + broken,
    thread:get("wrong_cache")
  ))
end
