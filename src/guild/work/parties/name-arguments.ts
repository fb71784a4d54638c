import {
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLInputField,
  type GraphQLSchema,
  getNullableType,
  isInputObjectType,
  isObjectType,
} from 'graphql'
import type { Context } from '../../kernel/graphql/context.js'
import { Refusal } from '../../kernel/refusal.js'
import { idOfPartyCalled, type NameKind, nameIn } from './names.js'

// A party's name becomes its id before any resolver sees it. So no command needs to know of names, and
// an approval stays with the party that was meant, whatever is renamed while it waits.

type Resolver = GraphQLFieldResolver<unknown, Context>
type Values = Record<string, unknown>

/** An argument that names a party, or an input that holds such arguments. */
interface Spot {
  name: string
  holds: NameKind | Spot[]
}

const BY_ARGUMENT: Partial<Record<string, NameKind>> = {
  partyId: 'party',
  partyIds: 'party',
  fromPartyId: 'party',
  roomId: 'party or actor',
  heardInRoomId: 'party or actor',
}

const NOTE = "A standing party's name works too."

/**
 * This is longer than any list of parties may be, so the operation itself refuses a list that
 * exceeds it.
 */
const LONGEST_LIST = 50

function namedByIdOf(operation: string): NameKind | undefined {
  if (operation.startsWith('party')) return 'party'
  return operation.startsWith('room') || operation === 'textRedact' ? 'party or actor' : undefined
}

/**
 * Finds the arguments that name a party, and adds to their descriptions that they also take its
 * name.
 */
function markSpots(
  args: readonly (GraphQLArgument | GraphQLInputField)[],
  byId?: NameKind,
): Spot[] {
  return args.flatMap((arg): Spot[] => {
    const { name, description } = arg
    const type = getNullableType(arg.type)
    if (isInputObjectType(type)) {
      const inner = markSpots(Object.values(type.getFields()))
      return inner.length > 0 ? [{ name, holds: inner }] : []
    }
    const named = name === 'id' ? byId : BY_ARGUMENT[name]
    if (!named) return []
    if (!description?.endsWith(NOTE)) arg.description = `${description} ${NOTE}`
    return [{ name, holds: named }]
  })
}

function hasName(values: Values, spots: Spot[]): boolean {
  return spots.some(({ name, holds }) => {
    const value = values[name]
    if (!value) return false
    return Array.isArray(holds) ? hasName(value as Values, holds) : [value].flat().some(nameIn)
  })
}

async function withIds(
  context: Context,
  value: unknown,
  holds: Spot['holds'],
  path: string[],
): Promise<unknown> {
  if (!value) return value
  if (Array.isArray(holds)) {
    const values = { ...(value as Values) }
    for (const spot of holds.filter(({ name }) => name in values)) {
      values[spot.name] = await withIds(context, values[spot.name], spot.holds, [
        ...path,
        spot.name,
      ])
    }
    return values
  }
  if (Array.isArray(value) && value.length <= LONGEST_LIST) {
    return Promise.all(
      value.map((each, index) => withIds(context, each, holds, [...path, String(index)])),
    )
  }
  const name = nameIn(value)
  return (name && (await idOfPartyCalled(context, name, holds, path.join('.')))) ?? value
}

/**
 * A viewer who may not see standing parties is told that the party does not exist, and so learns
 * nothing.
 */
function seesStandingParties(context: Context): boolean {
  return !context.forGuest && (context.onlooker || context.viewer?.suspended === false)
}

function takingNames(resolve: Resolver, spots: Spot[], isMutation: boolean): Resolver {
  const resolveByName: Resolver = async (parent, args, context, info) => {
    await context.checkCaller()
    if (!seesStandingParties(context)) return resolve(parent, args, context, info)
    let resolved: unknown
    try {
      resolved = await withIds(context, args, spots, [])
    } catch (error) {
      if (!isMutation || !(error instanceof Refusal)) throw error
      return { result: null, userErrors: [error.toUserError()] }
    }
    return resolve(parent, resolved, context, info)
  }
  return (parent, args, context, info) => {
    return (hasName(args, spots) ? resolveByName : resolve)(parent, args, context, info)
  }
}

/** Lets a standing party go by its name, wherever an argument names a party or its room. */
export function acceptPartyNames(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const step = type.name === 'Subscription' ? 'subscribe' : 'resolve'
    for (const field of Object.values<GraphQLField<unknown, Context>>(type.getFields())) {
      const usual = field[step]
      const spots = markSpots(field.args, namedByIdOf(field.name))
      if (usual && spots.length > 0)
        field[step] = takingNames(usual, spots, type.name === 'Mutation')
    }
  }
}
