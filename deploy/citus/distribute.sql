-- Distributes a site over the workers of a Citus cluster. See docs/scaling.md.
-- It is one transaction, and skips what has been done.
BEGIN;
SET LOCAL client_min_messages = warning;
SET LOCAL citus.multi_shard_modify_mode = 'sequential';

DO $$
DECLARE
  -- Every node has a copy of these, since statements about pastes join them.
  copied text[] := '{User, Team, TeamMember}';
  -- Split by the paste's key: the tables in which every row has one.
  with_pastes text[] := ARRAY(
    SELECT relname FROM pg_class JOIN pg_attribute ON attrelid = oid
    WHERE relkind = 'r' AND pg_table_is_visible(oid) AND attname = 'pasteKey' AND attnotnull ORDER BY oid);
  -- All other tables stay on the coordinator.
  name text;
  links text[];
  command text;
BEGIN
  IF to_regproc('distribute_with_pastes') IS NULL THEN
    RAISE 'There is no site here, or it is of an older version. Start Offcut on this database once.';
  END IF;
  IF EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = '"Paste"'::regclass AND partmethod = 'h') THEN
    RETURN;
  END IF;
  -- A server learns of shards as it starts. One that ran on would neither scan pastes nor remove expired ones.
  IF EXISTS (
    SELECT FROM pg_stat_activity JOIN pg_class ON usesysid = relowner AND oid = '"Paste"'::regclass
    WHERE datname = current_database() AND backend_type = 'client backend'
      AND pid <> pg_backend_pid() AND application_name NOT LIKE 'citus%'
  ) THEN
    RAISE 'The database is in use. Stop every server and worker of Offcut first, and restart any PgBouncer.';
  END IF;

  -- Citus allows no reference to a table that has been split from one that has yet to be.
  SELECT string_agg(format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname), ';'),
    array_agg(format('ALTER TABLE %s ADD CONSTRAINT %I %s NOT VALID',
      conrelid::regclass, conname, pg_get_constraintdef(oid)))
  INTO command, links FROM pg_constraint
  WHERE contype = 'f' AND conrelid IN (SELECT quote_ident(unnest(with_pastes || '{Paste}'))::regclass);
  EXECUTE command;

  FOREACH name IN ARRAY copied LOOP
    PERFORM create_reference_table(quote_ident(name));
  END LOOP;
  PERFORM create_distributed_table('"Paste"', 'key');
  FOREACH name IN ARRAY with_pastes LOOP
    PERFORM distribute_with_pastes(quote_ident(name));
  END LOOP;
  -- By its own key, so that all spellings of an alias meet in one shard.
  PERFORM create_distributed_table('"ShortCode"', 'folded');

  -- Citus leaves the rows that it has copied on the coordinator, where a deleted paste would live on.
  FOREACH name IN ARRAY copied || with_pastes || '{Paste, ShortCode}' LOOP
    PERFORM truncate_local_data_after_distributing_table(quote_ident(name));
  END LOOP;
  FOREACH command IN ARRAY links LOOP
    EXECUTE command;
  END LOOP;
END $$;

DO $$
BEGIN
  -- One connection to each worker: only then may a transaction read pastes and change their owner.
  EXECUTE format('ALTER DATABASE %I SET citus.multi_shard_modify_mode = sequential', current_database());
  -- Offcut locks rows in one order. Otherwise Citus would let one statement at a time change several shards.
  EXECUTE format('ALTER DATABASE %I SET citus.enable_deadlock_prevention = off', current_database());
END $$;

-- Prisma has each write return its enums as text, and Citus refuses a cast there unless it is immutable.
CREATE OR REPLACE FUNCTION enum_label(anyenum) RETURNS text
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS 'SELECT textin(enum_out($1))';

DO $$
DECLARE
  type regtype;
BEGIN
  FOR type IN
    SELECT oid FROM pg_type
    WHERE typtype = 'e' AND typnamespace = (SELECT relnamespace FROM pg_class WHERE oid = '"Paste"'::regclass)
      AND oid NOT IN (SELECT castsource FROM pg_cast)
  LOOP
    EXECUTE format('CREATE CAST (%s AS text) WITH FUNCTION enum_label(anyenum) AS ASSIGNMENT', type);
  END LOOP;
END $$;
COMMIT;
