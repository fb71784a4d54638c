-- Runs after seed.sql, in its session. For each quest it adds a task, a message and the wake-up
-- that the message caused, so that those tables grow with the rest.

CREATE TEMP VIEW history_plan AS
SELECT n, quest.party_id, quest.status = 'COMPLETED' AS ended, sender.agent_id AS sender_id,
  sender.owner_id AS sender_for_id, listener.agent_id AS listener_id,
  listener.owner_id AS listener_for_id, quest.landmark
FROM quest_plan AS quest
JOIN place_plan AS sender USING (n)
JOIN place_plan AS listener USING (n)
WHERE sender.place = 0 AND listener.place = 1
ORDER BY n;

INSERT INTO tasks (id, code, party_id, party_epoch, title, status, creator_id, assignee_id,
  on_behalf_of_id, lease_seconds, created_at, updated_at)
SELECT bench.id('task', n), 'TASK-' || (100000000 + n), party_id, 0, 'Walk the northern road',
  CASE WHEN ended THEN 'COMPLETED' ELSE 'ASSIGNED' END::task_status, sender_id, listener_id,
  listener_for_id, 3600, now(), now()
FROM history_plan;

INSERT INTO messages (id, room_id, sequence, party_id, party_epoch, sender_id, on_behalf_of_id, text,
  search_terms, mention_ids, sent_at)
SELECT bench.id('message', n), bench.id('room', n), 1, party_id, 0, sender_id, sender_for_id,
  'Meet at ' || landmark, ARRAY['meet', 'at', landmark], ARRAY[listener_id], now() - interval '1 day'
FROM history_plan;

UPDATE rooms SET last_sequence = 1 WHERE kind = 'PARTY';

INSERT INTO inbox_items (id, recipient_id, on_behalf_of_id, cause, kind, summary, room_id, message_id,
  party_id, holds, created_at, delivered_at, acknowledged_at)
SELECT bench.id('item', n), listener_id, listener_for_id, bench.id('message', n), 'MESSAGE',
  'You were mentioned.', bench.id('room', n), bench.id('message', n), party_id, '{}',
  now() - interval '1 day', now() - interval '1 day', CASE WHEN ended THEN now() END
FROM history_plan;

-- Every sixteenth agent has left a party, which changes how its rights are looked up.
UPDATE party_members SET left_at = now(), left_epoch = 0
WHERE id IN (
  SELECT bench.id('roster', min(n) * 4 + place) FROM place_plan JOIN quest_plan USING (n)
  WHERE status = 'COMPLETED' AND agent_n % 16 = 1 GROUP BY agent_n, place
);

-- The first member reads everybody's audit entries.
UPDATE members SET role = 'MODERATOR' WHERE id = bench.id('member', 0);

INSERT INTO credentials (id, actor_id, key_id, created_at, expires_at)
SELECT bench.id('moderator', 0), bench.id('member', 0), id, now(), now() + interval '1 day'
FROM signing_keys;
