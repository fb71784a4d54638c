-- AlterTable
ALTER TABLE "chat_calls" ADD COLUMN     "hides_item" BOOLEAN NOT NULL DEFAULT true;

-- A call used to end once its mention was queued. It now lasts until the bot has answered.
INSERT INTO chat_calls (item_id, group_id, app_id, delivery_id)
SELECT item.id, bound.id, bound.app_id, delivery.id
FROM chat_deliveries AS delivery
  JOIN chat_lanes AS lane ON lane.id = delivery.lane_id AND NOT lane.is_direct
  JOIN chat_groups AS bound
    ON bound.app_id = lane.app_id AND bound.chat_id = lane.address AND bound.unbound_at IS NULL
  CROSS JOIN LATERAL (
    SELECT id FROM inbox_items WHERE id = delivery.subject_id AND delivery.kind = 'NOTICE'
    UNION ALL
    SELECT id FROM inbox_items
    WHERE message_id = delivery.subject_id AND recipient_id = ANY (delivery.called_ids)
      AND kind IN ('MESSAGE', 'RELAY_TURN') AND delivered_at = created_at
  ) AS item
ON CONFLICT DO NOTHING;

-- Its item used to be acknowledged on delivery. The server judges which of them still stand.
DO $$
DECLARE
  item record;
BEGIN
  FOR item IN
    UPDATE inbox_items SET acknowledged_at = NULL
    WHERE id IN (SELECT item_id FROM chat_calls) AND acknowledged_at = delivered_at AND withdrawn_at IS NULL
    RETURNING id, subject_id
  LOOP
    PERFORM graphile_worker.add_job(
      'chatMentionUnsent', json_build_object('id', item.id), run_at => now() + interval '4 minutes'
    );
    IF item.subject_id IS NOT NULL THEN
      PERFORM graphile_worker.add_job('inboxWithdraw', json_build_object('id', item.subject_id));
    END IF;
  END LOOP;
END $$;
