import { z } from 'zod'
import { follow } from '../../../platform/events/follow.js'
import type { ActorRow } from '../../kernel/caller.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import type { Context } from '../../kernel/graphql/context.js'
import { findAll } from '../../kernel/graphql/entities.js'
import { list, omittable, parseArguments, reference } from '../../kernel/input.js'
import { requireActorOrChatGuest } from '../identity/actors.js'
import { PresenceFeed } from './feed.js'
import { IDLE_MINUTES, type Presence, presenceNow } from './presence.js'

export const PresenceType = enumType<Presence>('Presence', 'Whether someone is about.', {
  ONLINE: 'They have a socket open, or a listener that waits for work, at any server.',
  IDLE: `They have neither, but sent an HTTP request within about ${IDLE_MINUTES} minutes.`,
  OFFLINE: 'None of these, or their listener has gone. What is sent to them waits in their inbox.',
})

builder.interfaceField('Actor', 'presence', (t) =>
  t.field({
    type: PresenceType,
    description: 'Whether they are about. An observer token does not count.',
    async resolve(actor, _args, context) {
      const presence = await context.batch('Actor.presence', actor.id, (ids) =>
        presenceNow(context.guild, ids),
      )
      return presence ?? 'OFFLINE'
    },
  }),
)

interface PresenceChange {
  actor: ActorRow
  presence: Presence
}

const PresenceChangeType = builder.objectRef<PresenceChange>('PresenceChange').implement({
  description: "Someone's presence, as it has become.",
  fields: (t) => ({
    actor: t.expose('actor', { type: 'Actor', description: 'Whose.' }),
    presence: t.expose('presence', { type: PresenceType, description: 'What it is now.' }),
  }),
})

/** Each stream compares with what it last sent, so a slow reader skips changes and queues none. */
function streamPresence(context: Context, only?: string[]): AsyncIterable<PresenceChange> {
  const feed = PresenceFeed.of(context.guild)
  const sent = new Map<string, Presence>()

  return follow(
    (signal) => feed.onChange(signal),
    async function* () {
      if (!(await context.stillSignedIn())) return 'wait'
      const { latest } = feed
      const presenceOf = (id: string): Presence => latest.get(id) ?? 'OFFLINE'
      const watched = only ?? [...new Set([...sent.keys(), ...latest.keys()])]
      const changed = watched.filter((id) => sent.get(id) !== presenceOf(id))
      for (const actor of await findAll(context, 'Actor', changed)) {
        if (!(await context.mayGoOn())) return 'wait'
        const presence = presenceOf(actor.id)
        if (presence === 'OFFLINE' && !only) sent.delete(actor.id)
        else sent.set(actor.id, presence)
        yield { actor, presence }
      }
      return 'wait'
    },
  )
}

const MOST_WATCHED = 100

const filter = z.object({ actorIds: omittable(list(reference, MOST_WATCHED)) })

async function idsOf({ sql }: Context, references: string[]): Promise<string[]> {
  const ids = new Set<string>()
  for (const [index, each] of references.entries()) {
    ids.add((await requireActorOrChatGuest(sql, each, `actorIds.${index}`)).id)
  }
  return [...ids]
}

builder.subscriptionField('presence', (t) =>
  t.field({
    type: PresenceChangeType,
    description: 'Who is about now, and then each change, about a second after it.',
    args: {
      actorIds: t.arg.idList({
        description: `Only these, ${MOST_WATCHED} at most. It then begins with each of them, OFFLINE or not.`,
      }),
    },
    async subscribe(_root, args, context) {
      const { actorIds } = parseArguments(filter, args)
      const only = actorIds && (await idsOf(context, actorIds))
      await PresenceFeed.of(context.guild).refresh()
      return streamPresence(context, only)
    },
    resolve: (change) => change,
  }),
)
