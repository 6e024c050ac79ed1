// The yardstick: the least that Node can do to send one paste's worth of text.
import { createServer } from "node:http";
import { sampleText } from "../sample-text.js";

const body = Buffer.from(sampleText(0));
const headers = { "Content-Type": "text/plain; charset=utf-8", "Content-Length": body.length };

const server = createServer((_request, response) => response.writeHead(200, headers).end(body));
server.listen(0, "127.0.0.1", () => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` }));
});
