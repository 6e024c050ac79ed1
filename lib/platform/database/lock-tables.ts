/**
 * A script that locks the tables which `sql` names, while other servers use them in any order. It
 * waits long only while it holds none: if a later one is busy, it lets go of all and waits for that.
 */
export function lockTablesNamedIn(sql: string): string {
  const names = [...new Set(sql.match(/(?<=")[A-Z]\w*(?=")/g))];
  return `
    DO $$
    DECLARE
      tables regclass[] := ARRAY(
        SELECT oid FROM pg_class
        WHERE relkind = 'r' AND relname = ANY('{${names.join()}}') AND pg_table_is_visible(oid)
        -- Most transactions start with Paste.
        ORDER BY relname <> 'Paste', relname);
      wanted regclass := tables[1];
      usual_timeout text := current_setting('lock_timeout');
    BEGIN
      WHILE wanted IS NOT NULL LOOP
        BEGIN
          SET LOCAL lock_timeout = 0;
          EXECUTE format('LOCK TABLE %s', wanted);
          -- Far less than the second after which PostgreSQL ends one side of a deadlock.
          SET LOCAL lock_timeout = '50ms';
          FOREACH wanted IN ARRAY tables LOOP
            EXECUTE format('LOCK TABLE %s', wanted);
          END LOOP;
          EXIT;
        EXCEPTION WHEN lock_not_available THEN
        END;
      END LOOP;
      PERFORM set_config('lock_timeout', usual_timeout, true);
    END $$`;
}
