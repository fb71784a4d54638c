-- AlterTable
ALTER TABLE "rooms" ADD COLUMN     "reset_sequence" INTEGER NOT NULL DEFAULT 0;

-- An item that was already held when its room was stopped, or when its recipient or its sender was
-- muted, lacks that hold.
UPDATE inbox_items AS item SET holds = holds || 'STOP'::inbox_hold
WHERE delivered_at IS NULL AND 'STOP' <> ALL (holds)
  AND EXISTS (SELECT FROM rooms WHERE id = item.room_id AND stopped);

UPDATE inbox_items AS item SET holds = holds || 'MUTE'::inbox_hold
WHERE delivered_at IS NULL AND 'MUTE' <> ALL (holds) AND EXISTS (
  SELECT FROM room_agents WHERE room_id = item.room_id AND muted
    AND (agent_id = item.recipient_id OR (agent_id = item.charged_to_id AND item.kind = 'MESSAGE'))
);
