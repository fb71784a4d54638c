// These parts spare a command the later loads of the people in its party.

import { manyRows, objectOf, plainValue } from '../../../platform/database/rows.js'
import {
  openDelegationsOf,
  openDelegationsSlice,
} from '../../authority/delegations/delegation-store.js'
import { rememberActor } from '../../authority/identity/actor-store.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { partyPart } from './party-store.js'

const PLACES =
  'FROM party_members AS place WHERE place.party_id = party.id AND place.left_at IS NULL'

/** The actors who take part, for `actorById` and `actorNamed`. */
export const PARTICIPANTS = partyPart(
  'participants',
  manyRows(
    ACTOR,
    `FROM actors AS actor WHERE actor.id = ANY (ARRAY(
      SELECT unnest(ARRAY[place.actor_id, place.on_behalf_of_id]) ${PLACES}))`,
  ),
  (source, actors) => {
    for (const actor of actors) rememberActor(source, actor)
  },
)

/** The delegations of the agents that hold a place for a member, for `holdingsNow`. */
export const DELEGATIONS = partyPart(
  'delegations of the roster',
  manyRows(
    objectOf({
      id: plainValue<string>('place.actor_id'),
      open: openDelegationsOf('place.actor_id'),
    }),
    `${PLACES} AND place.on_behalf_of_id IS NOT NULL`,
  ),
  (source, agents) => {
    for (const { id, open } of agents) source.remember(openDelegationsSlice(id), open)
  },
)
