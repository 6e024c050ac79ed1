# From the checkout's root: docker build -f deploy/docker/Dockerfile -t offcut .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN node scripts/ensure-built.js \
  && npm prune --omit=dev --ignore-scripts \
  && rm -rf .next/cache

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/next.config.mjs ./
COPY --from=build /app/prisma/migrations prisma/migrations
COPY --from=build /app/lib/generated lib/generated
COPY --from=build /app/public public
COPY --from=build /app/.next .next
COPY --from=build /app/dist dist
RUN chmod +x dist/offcut.js \
  && ln -s /app/dist/offcut.js /usr/local/bin/offcut \
  && install -d -o node -g node /data /backups

USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data GLIBC_TUNABLES=glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=131072
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=12s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["offcut"]
CMD ["serve"]
