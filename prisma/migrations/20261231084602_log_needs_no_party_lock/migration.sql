-- Checking this key locks the party's row, so one locked party stopped the log for everyone.
ALTER TABLE "events" DROP CONSTRAINT "events_party_id_fkey";
