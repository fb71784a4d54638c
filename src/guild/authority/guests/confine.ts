import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLObjectType,
  type GraphQLSchema,
  getNamedType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql'
import type { ActorRow } from '../../kernel/caller.js'
import { oneByOne } from '../../kernel/graphql/batches.js'
import type { Context } from '../../kernel/graphql/context.js'
import { Refusal } from '../../kernel/refusal.js'
import { ACTOR_BLANKS, GUEST_FIELDS, PROFILE_FIELDS } from './fields.js'
import { NAMED_BY, requireNamedInSight } from './references.js'
import { isAcquainted, showsProfileTo } from './sight.js'

type Field = GraphQLField<unknown, Context>
type Resolver = GraphQLFieldResolver<unknown, Context>

/** These types need no check, because they only wrap what an open field or command returned. */
const CARRIER = /^__|^Mutation$|(?:Connection|Edge|Payload)$/
const EMPTY_PAGE = { edges: [], hasNextPage: false, hasPreviousPage: false }

function lists(names: string | undefined, field: Field): boolean {
  return names?.split(/\s+/).includes(field.name) ?? false
}

function refusing(field: Field): Resolver {
  return () => {
    const message = `A guest cannot read ${field.name}. It sees what is shared, and its own parties. Leave this field out.`
    throw new Refusal('FORBIDDEN', message)
  }
}

/** Nested fields go blank where they can, so that an operation written for members still works. */
function closed(type: GraphQLObjectType, field: Field): Resolver {
  if (!isNonNullType(field.type)) return () => null
  if (type.name === 'Query') return refusing(field)
  if (isListType(field.type.ofType)) return () => []
  const { name } = getNamedType(field.type)
  if (name.endsWith('Connection')) return () => EMPTY_PAGE
  if (name === 'Boolean') return () => false
  const isActor = type.getInterfaces().some((each) => each.name === 'Actor')
  return isActor && field.name in ACTOR_BLANKS ? () => ACTOR_BLANKS[field.name] : refusing(field)
}

function checkingArguments(resolve: Resolver): Resolver {
  return async (parent, args, context, info) => {
    const reader = { sql: context.sql, hooks: context.guild.hooks }
    // The check runs once for all the parents in a list, so that their loads are still batched.
    const check = oneByOne((guestId) => requireNamedInSight(reader, guestId, args))
    if (context.me) await context.batch(`in sight ${JSON.stringify(args)}`, context.me.id, check)
    return resolve(parent, args, context, info)
  }
}

function hidingStrangers(resolve: Resolver): Resolver {
  return async (parent, args, context, info) => {
    const found = (await resolve(parent, args, context, info)) as object | null
    if (!found || !('handleKey' in found)) return found
    const { sql, me } = context
    return me && (await isAcquainted(sql, me.id, found as ActorRow)) ? found : null
  }
}

/** Returns a field's resolver for guests, or undefined if the usual one serves them too. */
function forGuests(type: GraphQLObjectType, field: Field, usual: Resolver): Resolver | undefined {
  if (lists(GUEST_FIELDS[type.name], field)) {
    if (type.name === 'Query' && lists('actor node', field)) return hidingStrangers(usual)
    return field.args.some(({ name }) => name in NAMED_BY) ? checkingArguments(usual) : undefined
  }
  if (type.name === 'Subscription') return refusing(field)
  const blank = closed(type, field)
  if (type.name !== 'Agent' || !lists(PROFILE_FIELDS, field)) return blank
  return (agent, args, context, info) => {
    const resolve = showsProfileTo(context.me?.id, agent as ActorRow) ? usual : blank
    return resolve(agent, args, context, info)
  }
}

/**
 * Closes every field to guests, except those that `fields.ts` opens. For any other caller this costs
 * one check of a flag.
 */
export function confineGuests(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || CARRIER.test(type.name)) continue
    const step = type.name === 'Subscription' ? 'subscribe' : 'resolve'
    for (const field of Object.values<Field>(type.getFields())) {
      const usual = field[step] ?? defaultFieldResolver
      const confined = forGuests(type, field, usual)
      if (!confined) continue
      field[step] = (parent, args, context, info) =>
        (context.forGuest ? confined : usual)(parent, args, context, info)
    }
  }
}
