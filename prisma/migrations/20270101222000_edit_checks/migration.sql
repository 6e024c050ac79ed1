-- During a rolling upgrade, 0.1.0 would edit these pastes as ordinary ones. A live paste could then
-- never end, and an encrypted one would be public, or have a title in the clear.
ALTER TABLE "Paste"
  ADD CONSTRAINT "Paste_live_check" CHECK (revision = 1 OR run IS NULL OR run -> 'seconds' IS NOT NULL) NOT VALID;
ALTER TABLE "Paste"
  ADD CONSTRAINT "Paste_encrypted_check" CHECK ("keyProofHash" IS NULL OR (title IS NULL AND visibility <> 'public')) NOT VALID;
