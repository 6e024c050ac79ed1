-- Citus allows no ON UPDATE CASCADE on the column that it distributes by, and no key ever changes.
-- NOT VALID spares reading the rows, which the old constraints have checked. New rows are checked.
ALTER TABLE "Revision" DROP CONSTRAINT "Revision_pasteKey_fkey",
  ADD CONSTRAINT "Revision_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "LiveFile" DROP CONSTRAINT "LiveFile_pasteKey_fkey",
  ADD CONSTRAINT "LiveFile_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "SearchEntry" DROP CONSTRAINT "SearchEntry_pasteKey_fkey",
  ADD CONSTRAINT "SearchEntry_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "PasteOrigin" DROP CONSTRAINT "PasteOrigin_pasteKey_fkey",
  ADD CONSTRAINT "PasteOrigin_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "Finding" DROP CONSTRAINT "Finding_pasteKey_fkey",
  ADD CONSTRAINT "Finding_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "Report" DROP CONSTRAINT "Report_pasteKey_fkey",
  ADD CONSTRAINT "Report_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "Case" DROP CONSTRAINT "Case_pasteKey_fkey",
  ADD CONSTRAINT "Case_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "VisitTally" DROP CONSTRAINT "VisitTally_pasteKey_fkey",
  ADD CONSTRAINT "VisitTally_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "VisitCount" DROP CONSTRAINT "VisitCount_pasteKey_fkey",
  ADD CONSTRAINT "VisitCount_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE NOT VALID;
ALTER TABLE "PasteFile" DROP CONSTRAINT "PasteFile_pasteKey_revision_fkey",
  ADD CONSTRAINT "PasteFile_pasteKey_revision_fkey" FOREIGN KEY ("pasteKey", "revision") REFERENCES "Revision"("pasteKey", "number") ON DELETE CASCADE NOT VALID;
ALTER TABLE "ScanTask" DROP CONSTRAINT "ScanTask_pasteKey_revision_fkey",
  ADD CONSTRAINT "ScanTask_pasteKey_revision_fkey" FOREIGN KEY ("pasteKey", "revision") REFERENCES "Revision"("pasteKey", "number") ON DELETE CASCADE NOT VALID;
ALTER TABLE "LiveChunk" DROP CONSTRAINT "LiveChunk_pasteKey_fkey",
  ADD CONSTRAINT "LiveChunk_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "LiveFile"("pasteKey") ON DELETE CASCADE NOT VALID;

ALTER TABLE "Report" DROP CONSTRAINT "Report_pkey", ADD CONSTRAINT "Report_pkey" PRIMARY KEY ("pasteKey", "id");

-- A later migration calls this for a new table of a paste's parts, before it adds the foreign key.
-- It does nothing on a site that is not distributed.
CREATE OR REPLACE FUNCTION distribute_with_pastes(part regclass) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF to_regclass('pg_dist_partition') IS NULL THEN RETURN; END IF;
  IF EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = '"Paste"'::regclass AND partmethod = 'h') THEN
    PERFORM create_distributed_table(part, 'pasteKey', colocate_with => '"Paste"');
  END IF;
END $$;
