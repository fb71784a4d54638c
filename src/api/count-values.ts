import {
  defaultFieldResolver,
  type FieldNode,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNullableType,
  isIntrospectionType,
  isLeafType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql'
import type { Budget } from '../guild/kernel/graphql/budget.js'
import type { Context } from '../guild/kernel/graphql/context.js'
import type { Outcome } from '../guild/kernel/request.js'

type Resolver = GraphQLFieldResolver<unknown, Context>

const widths = new WeakMap<FieldNode, number>()

/** How many fields are asked of each object that a field returns, whatever its type turns out to be. */
function widthOf(node: FieldNode, fragments: GraphQLResolveInfo['fragments']): number {
  const known = widths.get(node)
  if (known !== undefined) return known

  const keys = new Set<string>()
  // The loop also meets the sets that are added to this one meanwhile, each once.
  const sets = new Set<SelectionSetNode | undefined>([node.selectionSet])
  for (const set of sets) {
    for (const each of set?.selections ?? []) {
      if (each.kind === Kind.FIELD) keys.add((each.alias ?? each.name).value)
      else if (each.kind === Kind.INLINE_FRAGMENT) sets.add(each.selectionSet)
      else sets.add(fragments[each.name.value]?.selectionSet)
    }
  }
  const width = Math.max(keys.size, 1)
  widths.set(node, width)
  return width
}

/**
 * A promise that never settles. The remaining resolvers of an execution that is over wait for it,
 * and are collected as garbage. Rejecting instead would make an error for each of their fields.
 */
function abandoned(): Promise<never> {
  return new Promise(() => {})
}

/** An error, with its stack and its path, takes about as much memory as this many values. */
const VALUES_PER_ERROR = 100

/**
 * How many values a resolver's result adds to the answer. A scalar adds none, because it was
 * counted as a field of its object.
 */
function valuesIn(value: unknown, { fieldNodes, fragments }: GraphQLResolveInfo): number {
  const isList = Array.isArray(value)
  if (!isList && !(value && fieldNodes[0]?.selectionSet)) return 0
  let width = 0
  for (const node of fieldNodes) width += widthOf(node, fragments)
  return isList ? value.length * width : width
}

function counted(value: unknown, budget: Budget, info: GraphQLResolveInfo): unknown {
  budget.countValues(valuesIn(value, info))
  return budget.isOver ? abandoned() : value
}

function failed(error: unknown, budget: Budget): unknown {
  budget.countValues(VALUES_PER_ERROR)
  if (budget.isOver) return abandoned()
  throw error
}

function counting(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const { budget } = context
    if (!budget) return resolve(parent, args, context, info)
    if (budget.isOver) return abandoned()
    let value: unknown
    try {
      value = resolve(parent, args, context, info)
    } catch (error) {
      return failed(error, budget)
    }
    if (!(value instanceof Promise)) return counted(value, budget, info)
    return value.then(
      (late) => counted(late, budget, info),
      (error) => failed(error, budget),
    )
  }
}

function notingOutcome(resolve: Resolver): Resolver {
  return (root, args, context, info) => {
    const { budget } = context
    const payload = resolve(root, args, context, info) as Promise<Outcome<unknown>>
    const outcome = payload.then(
      ({ userErrors }) => userErrors[0]?.code ?? 'DONE',
      () => 'UNKNOWN',
    )
    budget?.mutations.set(String(info.path.key), outcome)
    return payload
  }
}

/** A root field reads its rows by itself. Those of other fields are counted by `context.batch`. */
function countingRows(resolve: Resolver): Resolver {
  return async (root, args, context, info) => {
    const { budget } = context
    const rows = await resolve(root, args, context, info)
    budget?.countLoaded(rows)
    return rows
  }
}

/** Has each object and list counted before its fields are resolved. Both executors call these resolvers. */
export function countValues(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue
    for (const field of Object.values(type.getFields())) {
      if (!field.resolve && isLeafType(getNullableType(field.type))) continue
      let resolve: Resolver = field.resolve ?? defaultFieldResolver
      if (type === schema.getQueryType()) resolve = countingRows(resolve)
      if (type === schema.getMutationType()) resolve = notingOutcome(resolve)
      field.resolve = counting(resolve)
    }
  }
}
