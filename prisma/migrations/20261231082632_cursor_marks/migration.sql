-- CreateTable
CREATE TABLE "unmarked_cursors" (
    "last_id" UUID NOT NULL,

    CONSTRAINT "unmarked_cursors_pkey" PRIMARY KEY ("last_id")
);

INSERT INTO unmarked_cursors (last_id)
SELECT greatest(
  (SELECT id FROM events ORDER BY id DESC LIMIT 1),
  (SELECT max((event ->> 'id') COLLATE "C")::uuid FROM pending_events, jsonb_array_elements(events) AS event),
  (SELECT id FROM messages ORDER BY id DESC LIMIT 1),
  '00000000-0000-0000-0000-000000000000'::uuid
);
