-- What PostGraphile exposes, and the floor reads. PostgreSQL inlines these views, which it would not
-- do with a computed column. The comments are PostGraphile's smart tags.

CREATE SCHEMA peer;

CREATE VIEW peer.actors AS SELECT id, handle, display_name FROM actors;
COMMENT ON VIEW peer.actors IS '@primaryKey id';

CREATE VIEW peer.quests AS SELECT id, code, title, status, publisher_id FROM quests;
COMMENT ON VIEW peer.quests IS '@primaryKey id
@foreignKey (publisher_id) references peer.actors (id)|@fieldName publisher';

CREATE VIEW peer.roles AS SELECT id, quest_id, position, name FROM quest_roles;
COMMENT ON VIEW peer.roles IS '@primaryKey id
@foreignKey (quest_id) references peer.quests (id)|@foreignSimpleFieldName roles|@behavior +list -connection';

-- As in the guild, a seat passes to the member when the delegation ends, unless the quest is over.
CREATE VIEW peer.seats AS
SELECT seat.id, seat.role_id,
  CASE
    WHEN seat.on_behalf_of_id IS NULL THEN seat.holder_id
    WHEN (SELECT ended_at IS NOT NULL FROM quests WHERE id = seat.quest_id) THEN seat.holder_id
    ELSE coalesce(
      (SELECT agent_id FROM delegations
        WHERE agent_id = seat.holder_id AND member_id = seat.on_behalf_of_id
          AND status IN ('ACTIVE', 'PAUSED') AND (expires_at IS NULL OR expires_at > now())),
      seat.on_behalf_of_id)
  END AS holder_id
FROM seats AS seat;
COMMENT ON VIEW peer.seats IS '@primaryKey id
@foreignKey (role_id) references peer.roles (id)|@foreignSimpleFieldName seats|@behavior +list -connection
@foreignKey (holder_id) references peer.actors (id)|@fieldName holder';

CREATE VIEW peer.messages AS SELECT id, sequence, text, sender_id FROM messages;
COMMENT ON VIEW peer.messages IS '@primaryKey id
@foreignKey (sender_id) references peer.actors (id)|@fieldName sender';
