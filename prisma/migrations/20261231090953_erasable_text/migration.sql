-- AlterTable
ALTER TABLE "events" ADD COLUMN     "original_text" JSONB,
ADD COLUMN     "text_seals" JSONB;

-- An audit entry names no party. Where it has no quest either, a redaction finds it by its subject.
CREATE INDEX events_by_titled_subject ON events ((data #>> '{subject,id}'))
  WHERE quest_id IS NULL AND data #>> '{subject,title}' IS NOT NULL;

-- History may change in one way: the columns that the trigger names may be redacted.
CREATE FUNCTION refuse_all_but_redaction() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF to_jsonb(NEW) - TG_ARGV = to_jsonb(OLD) - TG_ARGV AND strpos(NEW::text, '[redacted]') > 0 THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION '% is history: % is not allowed', TG_TABLE_NAME, TG_OP
    USING ERRCODE = 'insufficient_privilege';
END
$$;

CREATE OR REPLACE TRIGGER insert_only BEFORE DELETE OR TRUNCATE ON events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_redacted BEFORE UPDATE ON events
  FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction('summary', 'data', 'text_seals', 'original_text');

CREATE OR REPLACE TRIGGER insert_only BEFORE DELETE OR TRUNCATE ON rulings
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_redacted BEFORE UPDATE ON rulings
  FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction('reason');

CREATE OR REPLACE TRIGGER insert_only BEFORE DELETE OR TRUNCATE ON inspections
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_redacted BEFORE UPDATE ON inspections
  FOR EACH ROW EXECUTE FUNCTION refuse_all_but_redaction('reason');
