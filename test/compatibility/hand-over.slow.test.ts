import { expect, onTestFinished, test } from 'vitest'
import { MIGRATIONS_FOLDER, migrate } from '../../src/platform/database/migrate.js'
import { queryOnce } from '../support/database.js'
import { restore } from './fixture/dump.js'
import { releases } from './releases.js'

const HAND_OVER = "kind = 'PLACE_HANDED_OVER'"

/** The fixture's one hand-over is to the member. This turns it into one to the agent that had the place. */
const TO_AN_AGENT = `
  WITH place AS (
    UPDATE party_members AS place SET joined_at = event.occurred_at FROM events AS event
    WHERE ${HAND_OVER} AND place.party_id = event.party_id AND place.on_behalf_of_id = event.actor_id
    RETURNING place.id, place.actor_id
  ), event AS (UPDATE events SET target_id = place.actor_id FROM place WHERE ${HAND_OVER})
  SELECT id FROM place`

const BACK_TO_PENDING = `
  WITH event AS (DELETE FROM events WHERE ${HAND_OVER} RETURNING *)
  INSERT INTO pending_events (events) SELECT jsonb_build_array(jsonb_build_object(
    'kind', kind, 'occurredAt', occurred_at, 'actorId', actor_id, 'targetId', target_id))
  FROM event`

test.each(['in the log', 'on its way there'])(
  'a place that was handed to an agent under 0.1.0 is marked, with its event %s',
  async (where) => {
    const release = releases().find(({ version }) => version === '0.1.0')
    const { url, drop } = await restore(release.read('database.sql'))
    onTestFinished(drop)
    await queryOnce(url, 'ALTER TABLE events DISABLE TRIGGER USER')
    const handed = await queryOnce(url, TO_AN_AGENT)
    if (where !== 'in the log') await queryOnce(url, BACK_TO_PENDING)
    await queryOnce(url, 'ALTER TABLE events ENABLE TRIGGER USER')

    await migrate(url, MIGRATIONS_FOLDER)
    expect(handed).toHaveLength(1)
    expect(await queryOnce(url, 'SELECT id FROM party_members WHERE is_handed_over')).toEqual(
      handed,
    )
  },
)
