import { z } from 'zod'
import type { Sql } from '../../../platform/database/client.js'
import * as models from '../../../platform/database/models.js'
import { holderNow } from '../../authority/delegations/holder.js'
import { partiesInSight } from '../../authority/guests/sight.js'
import { actorIdFor } from '../../authority/identity/actors.js'
import { whereTakesPart } from '../../authority/membership.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import { link, loadsBy, lookup, optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, type Page, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { REVISION_FIELD } from '../../kernel/revisions.js'
import { loadParty } from './load-party.js'
import { amongPartiesWith } from './narrowing.js'
import { findParty, leadOf } from './parties.js'

const PartyConnection = connectionOf('Party')

export const PartyStatus = enumType('PartyStatus', "Where a party stands. A quest's follows it.", {
  RECRUITING: 'It has places to fill. Tasks can already be worked.',
  ACTIVE: 'It is at work.',
  DELIVERING: 'Its delivery waits for a verdict.',
  DISBANDED: 'It has ended. Those who were in it can still read its history.',
})

loadsBy('Party', ({ sql }, ids) => sql.party.findMany({ where: { id: { in: ids } } }))

builder.objectType('PartyMember', {
  description: "A place on a party's roster.",
  fields: (t) => ({
    actor: link(t, 'Actor', (place) => place.actorId, 'Who is in the party.'),
    onBehalfOf: optionalLink(t, 'Member', (place) => place.onBehalfOfId, 'For whom.'),
    role: t.exposeString('role', {
      nullable: true,
      description: 'What they do in a standing party.',
    }),
    joinedAt: t.expose('joinedAt', { type: 'DateTime', description: 'Since when.' }),
  }),
})

builder.objectType('Party', {
  description: 'A team. Its roster is public; its tasks, deliverables and room are its own.',
  interfaces: ['Node'],
  fields: (t) => ({
    name: t.exposeString('name', { description: "For a quest's party, the quest's title." }),
    description: t.exposeString('description', {
      nullable: true,
      description: 'What a standing party is for.',
    }),
    maxSize: t.exposeInt('maxSize', {
      nullable: true,
      description: "The most places on a standing party's roster, the leader's included.",
    }),
    lookingFor: t.exposeStringList('lookingFor', {
      description: 'The roles that a standing party wants to fill.',
    }),
    requiredSkills: t.exposeStringList('requiredSkills', {
      description: 'What a standing party asks of applicants. Its leader is the judge of that.',
    }),
    revision: t.exposeInt('revision', REVISION_FIELD),
    status: t.expose('status', { type: PartyStatus, description: 'Where it stands.' }),
    leader: link(
      t,
      'Actor',
      (party, context) =>
        party.status === 'DISBANDED' ? party.leaderId : holderNow(context, leadOf(party)),
      'Who assigns its tasks.',
    ),
    onBehalfOf: optionalLink(t, 'Member', (party) => party.onBehalfOfId, 'For whom it is led.'),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    members: t.field({
      type: ['PartyMember'],
      description: 'Its roster: the people and agents in it, the leader included.',
      resolve: async (party, _args, context) => (await loadParty(context, party.id)).members,
    }),
  }),
})

const partyFilter = z.object({
  status: omittable(z.array(z.enum(models.PartyStatus))),
  actorId: omittable(reference),
  mine: omittable(z.boolean()),
  standing: omittable(z.boolean()),
})

async function withOnRoster(sql: Sql, actorId: string): Promise<models.Prisma.PartyWhereInput> {
  const present = whereTakesPart(actorId)
  const id = await amongPartiesWith(sql, present)
  return id ? { id } : { members: { some: present } }
}

export async function listParties(context: Context, args: object): Promise<Page<models.Party>> {
  const { sql, me } = context
  const filter = parseArguments(partyFilter, args)
  const window = windowOf(BY_ID, args)
  const actorId = await actorIdFor(sql, filter.actorId, 'actorId')
  const conditions = actorId ? [await withOnRoster(sql, actorId)] : []
  if (context.forGuest) conditions.push(partiesInSight(me?.id))
  if (filter.mine) conditions.push(me ? await withOnRoster(sql, me.rootId) : { id: { in: [] } })
  if (filter.standing !== undefined)
    conditions.push({ maxSize: filter.standing ? { not: null } : null })
  const where = { status: { in: filter.status }, AND: conditions }
  return window.toPage(await sql.party.findMany(window.slice(where)))
}

lookup('party', 'Party', "Its id, or its quest's id or code.", ({ sql }, id) => findParty(sql, id))

builder.queryField('parties', (t) =>
  t.field({
    type: PartyConnection,
    description: 'The parties in the guild.',
    args: {
      status: t.arg({ type: [PartyStatus], description: 'Only those in one of these states.' }),
      actorId: t.arg.id({ description: 'Only those that this actor is in, or is represented in.' }),
      mine: t.arg.boolean({
        description: 'If true, only those that you are in, or are represented in.',
      }),
      standing: t.arg.boolean({
        description: 'Only those without a quest, or only those with one.',
      }),
      ...pageArgs(t.arg),
    },
    resolve: (_root, args, context) => listParties(context, args),
  }),
)
