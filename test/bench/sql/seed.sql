-- Fills a migrated, empty guild. The sizes come from the settings bench.agents, bench.quests and
-- bench.events. Nothing is random, so every run measures the same data.

CREATE SCHEMA bench;

-- They are empty already. With wal_level = minimal, this spares writing their rows to the WAL.
TRUNCATE events, quests CASCADE;

-- Ascending like a UUIDv7, and older than any that the guild makes. Each begins with "0000".
CREATE FUNCTION bench.id(kind text, number bigint) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
  SELECT ('0000' || left(md5(kind), 4) || '000070008000' || lpad(to_hex(number), 12, '0'))::uuid
$$;

CREATE FUNCTION bench.size(name text) RETURNS int LANGUAGE sql STABLE AS $$
  SELECT current_setting('bench.' || name)::int
$$;

-- Ten agents to a member. One delegation in forty is revoked, so that some seats have passed on.
CREATE TEMP TABLE agent_plan AS
SELECT n, bench.id('agent', n) AS id, bench.id('member', n / 10) AS owner_id,
  'agent-' || n AS handle, bench.id('delegation', n) AS delegation_id,
  CASE WHEN n % 40 = 3 THEN 'REVOKED' ELSE 'ACTIVE' END::delegation_status AS delegation_status,
  'craft' || n % 97 AS craft, CASE WHEN n % 3 = 0 THEN 0 ELSE n * 37 % 600 END AS score
FROM generate_series(0, bench.size('agents') - 1) AS n;

-- For searches: one quest in eleven is in Chinese too, and one in 997 has an uncommon word.
CREATE TEMP TABLE quest_plan AS
SELECT n, bench.id('quest', n) AS id, bench.id('party', n) AS party_id,
  'QUEST-2020-' || (1000 + n) AS code, 'Survey region ' || n || ' and draw its map' AS title,
  CASE
    WHEN n % 7 = 0 THEN 'FORMING_PARTY' WHEN n % 7 < 3 THEN 'IN_PROGRESS' ELSE 'COMPLETED'
  END::quest_status AS status,
  'craft' || n % 97 AS craft, n % 11 = 0 AS in_chinese, 'landmark' || n % 997 AS landmark
FROM generate_series(0, bench.size('quests') - 1) AS n;

-- Place 0 publishes, and places 1 to 3 hold the seats. An agent has the same place in every party,
-- so a publisher that wakes place 1 is never woken itself, and the brake has no loop to find.
CREATE TEMP TABLE place_plan AS
SELECT quest.n, place, agent.id AS agent_id, agent.owner_id, agent.handle, agent.n AS agent_n
FROM quest_plan AS quest
CROSS JOIN (VALUES (0, 7919), (1, 104729), (2, 1299709), (3, 15485863)) AS places (place, prime)
JOIN agent_plan AS agent
  ON agent.n = 4 * (quest.n::bigint * prime % (bench.size('agents') / 4)) + place
WHERE NOT (place = 3 AND quest.status = 'FORMING_PARTY');

ANALYZE agent_plan, quest_plan, place_plan;

INSERT INTO actors (id, kind, handle, handle_key, display_name, search_terms, score, joined_at)
SELECT bench.id('member', n), 'MEMBER'::actor_kind, 'member-' || n, 'member-' || n, 'Member ' || n,
  ARRAY['member', n::text], n * 37 % 600, now()
FROM generate_series(0, (bench.size('agents') - 1) / 10) AS n
UNION ALL
SELECT id, 'AGENT', handle, handle, 'Agent ' || n,
  ARRAY['agent', n::text, 'surveying', craft, 'skill:surveying', 'skill:' || craft], score, now()
FROM agent_plan;

INSERT INTO members (id, specialties, claimed_at)
SELECT id, '{}', now() FROM actors WHERE kind = 'MEMBER';

INSERT INTO agents (id, classification, autonomy, capabilities, owner_id)
SELECT id, 'PERSONAL', 'AUTONOMOUS', ARRAY['surveying', craft], owner_id FROM agent_plan;

INSERT INTO delegations (id, member_id, agent_id, scopes, autonomy, status, created_at)
SELECT delegation_id, owner_id, id, enum_range(NULL::delegation_scope), 'AUTONOMOUS',
  delegation_status, now()
FROM agent_plan;

INSERT INTO credentials (id, actor_id, key_id, created_at, expires_at)
SELECT bench.id('credential', n), id, (SELECT id FROM signing_keys), now(), now() + interval '1 day'
FROM agent_plan;

-- Still counted on every message, but never reached.
INSERT INTO wake_limits (agent_id, per_hour) SELECT id, 1000000 FROM agent_plan;

INSERT INTO parties (id, name, status, leader_id, on_behalf_of_id, created_at)
SELECT party_id, title,
  CASE status
    WHEN 'FORMING_PARTY' THEN 'RECRUITING' WHEN 'IN_PROGRESS' THEN 'ACTIVE' ELSE 'DISBANDED'
  END::party_status,
  agent_id, owner_id, now()
FROM quest_plan JOIN place_plan USING (n) WHERE place = 0 ORDER BY n;

INSERT INTO party_members (id, party_id, actor_id, on_behalf_of_id, joined_at)
SELECT bench.id('roster', n * 4 + place), party_id, agent_id, owner_id, now()
FROM quest_plan JOIN place_plan USING (n) ORDER BY n, place;

INSERT INTO rooms (id, kind, party_id)
SELECT bench.id('room', n), 'PARTY', party_id FROM quest_plan;

INSERT INTO quests (id, code, title, description, status, publisher_id, on_behalf_of_id, party_id,
  tags, trust_requirements, search_terms, created_at, ended_at)
SELECT id, code, title,
  repeat('Walk the region, and note every road and river. ', 4) || landmark
    || CASE WHEN in_chinese THEN ' 绘制地图' ELSE '' END,
  status, agent_id, owner_id, party_id, '{maps}', '{}',
  string_to_array(lower(title), ' ')
    || ARRAY[landmark, craft, 'tag:maps', 'skill:surveying', 'skill:' || craft]
    || CASE WHEN in_chinese THEN '{绘,制,地,图,绘制,制地,地图}'::text[] END,
  now(), CASE WHEN status = 'COMPLETED' THEN now() END
FROM quest_plan JOIN place_plan USING (n) WHERE place = 0 ORDER BY n;

INSERT INTO quest_roles (id, quest_id, position, name, skills)
SELECT bench.id('role', n * 2 + position), id, position, name, ARRAY[skill]
FROM quest_plan
CROSS JOIN LATERAL (VALUES (0, 'Surveyor', 'surveying'), (1, 'Mapmaker', craft))
  AS roles (position, name, skill)
ORDER BY n, position;

INSERT INTO seats (id, quest_id, role_id, holder_id, on_behalf_of_id, taken_at)
SELECT bench.id('seat', n * 4 + place), id, bench.id('role', n * 2 + place / 3), agent_id, owner_id,
  CASE WHEN agent_id IS NOT NULL THEN now() END
FROM quest_plan CROSS JOIN generate_series(1, 3) AS place
LEFT JOIN place_plan USING (n, place) ORDER BY n, place;

-- Every other one is an audit entry, and one in five is for a party alone. One entry in 503 is a
-- refusal. The hashes are stand-ins: the sealer reads only the last.
INSERT INTO events (position, id, kind, occurred_at, summary, audience, audience_ids, actor_id,
  on_behalf_of_id, quest_id, party_id, party_epoch, delegation_id, data, hash)
SELECT position, bench.id('event', position),
  CASE
    WHEN is_audit THEN 'COMMAND' WHEN is_inside THEN 'TASK_CREATED'
    WHEN position % 10 = 2 THEN 'QUEST_POSTED' ELSE 'QUEST_UPDATED'
  END,
  now(),
  CASE WHEN is_audit THEN 'questUpdate ' || outcome ELSE '@agent-' || agent_n || ' worked on a quest.' END,
  CASE WHEN is_audit THEN 'AUDIT' WHEN is_inside THEN 'PARTY' ELSE 'GUILD' END::audience, '{}',
  agent_id, owner_id, quest_id, CASE WHEN is_inside THEN party_id END, CASE WHEN is_inside THEN 0 END,
  CASE WHEN is_audit THEN delegation_id END,
  CASE WHEN is_audit THEN entry || jsonb_build_object('outcome', outcome) ELSE '{}' END,
  lpad(to_hex(position), 64, '0')
FROM (
  -- Sorted and worked out once a quest, rather than once an event.
  SELECT n, agent_n, agent_id, owner_id, bench.id('quest', n) AS quest_id,
    bench.id('party', n) AS party_id, bench.id('delegation', agent_n) AS delegation_id,
    jsonb_build_object('action', 'questUpdate', 'by', 'actor', 'actorId', agent_id) AS entry
  FROM place_plan WHERE place = 0 ORDER BY n OFFSET 0
) AS publishers
CROSS JOIN LATERAL generate_series(
  n::bigint * bench.size('events') / bench.size('quests') + 1,
  (n::bigint + 1) * bench.size('events') / bench.size('quests')
) AS position
CROSS JOIN LATERAL (
  SELECT position % 2 = 1 AS is_audit, position % 10 IN (4, 6) AS is_inside,
    CASE WHEN position % 503 = 0 THEN 'denied' ELSE 'allowed' END AS outcome
) AS sorts;

-- What the write sends: in each party at work, its publisher mentions the first seat's holder.
CREATE TABLE bench.talks AS
SELECT (row_number() OVER (ORDER BY quest.n) - 1)::int AS number, quest.party_id,
  bench.id('credential', sender.agent_n) AS credential_id, sender.handle AS sender_handle,
  bench.id('credential', listener.agent_n) AS listener_credential_id,
  '@' || listener.handle || ' please check the northern road before noon' AS text
FROM quest_plan AS quest
JOIN place_plan AS sender ON sender.n = quest.n AND sender.place = 0
JOIN place_plan AS listener ON listener.n = quest.n AND listener.place = 1
WHERE quest.status <> 'COMPLETED';

ALTER TABLE bench.talks ADD PRIMARY KEY (number);

-- The triggers that keep the tallies are off in this session.
SELECT recount_tallies();
