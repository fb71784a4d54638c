import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases'
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth'
import {
  type DocumentNode,
  GraphQLError,
  getNullableType,
  getOperationAST,
  isListType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  type SelectionNode,
  type ValidationContext,
  type ValidationRule,
} from 'graphql'
import { type ComplexityEstimator, getComplexity } from 'graphql-query-complexity'
import { DEFAULT_PAGE, LARGEST_PAGE } from '../guild/kernel/graphql/paging.js'
import { requestError, withCode } from './errors.js'
import { schema } from './schema.js'
import { coerceVariables, type Variables } from './variables.js'

// These limits bound what one operation may ask for. Every transport applies them.

export const OPERATION_LIMITS = {
  bytes: 2 * 1024 * 1024,
  tokens: 2000,
  nesting: 100,
  depth: 15,
  aliases: 50,
  cost: 250_000,
  operationsPerSocket: 100,
} as const

function reportAs(message: string): {
  propagateOnRejection: false
  onReject: ((context: ValidationContext | null) => void)[]
} {
  return {
    propagateOnRejection: false,
    onReject: [(context) => context?.reportError(new GraphQLError(message))],
  }
}

export const validationRules: ValidationRule[] = [
  maxDepthRule({
    n: OPERATION_LIMITS.depth,
    flattenFragments: true,
    ...reportAs(`The query is more than ${OPERATION_LIMITS.depth} fields deep.`),
  }),
  maxAliasesRule({
    n: OPERATION_LIMITS.aliases,
    ...reportAs(`The query has more than ${OPERATION_LIMITS.aliases} aliases.`),
  }),
]

/** How long a list without paging is taken to be, unless its field says `expectedItems`. */
const USUAL_LIST = 4

/**
 * How many types the schema is taken to have. Introspection needs no token, so its cost is limited
 * too. A fixed figure keeps the same query affordable as the schema grows.
 */
const SCHEMA_TYPES = 100

const estimate: ComplexityEstimator = ({ type, field, args, childComplexity }) => {
  if (type.name === '__Schema' && field.name === 'types') return 1 + childComplexity * SCHEMA_TYPES
  if (field.args.some(({ name }) => name === 'first' || name === 'limit')) {
    // A size out of range is left for the field to refuse, which can name the argument.
    const asked = Number(args.first ?? args.last ?? args.limit ?? DEFAULT_PAGE)
    return 1 + childComplexity * Math.min(Math.max(asked, 1), LARGEST_PAGE)
  }
  const isList = isListType(getNullableType(field.type))
  return 1 + childComplexity * (isList ? Number(field.extensions.expectedItems ?? USUAL_LIST) : 1)
}

interface RequestedOperation {
  document: DocumentNode
  operationName?: string | null
  variables?: Variables | null
}

function checkCost({ document, operationName, variables }: RequestedOperation): void {
  const tooCostly = `The query could return more than ${OPERATION_LIMITS.cost} values. Ask for smaller pages with \`first\`.`
  let cost: number
  try {
    cost = getComplexity({
      schema,
      query: document,
      operationName: operationName ?? undefined,
      variables: variables ?? {},
      estimators: [estimate],
    })
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error
    // The estimator either points at an argument that a variable made null, or has given up on a
    // query of too many fields.
    if (error.nodes) throw withCode(error, 'BAD_USER_INPUT')
    throw requestError('TOO_COSTLY', "The query's fragments unfold into too many fields.")
  }
  if (cost > OPERATION_LIMITS.cost) throw requestError('TOO_COSTLY', tooCostly)
}

/**
 * A key under which the result of `checkCost` can be cached. It holds all that the cost can depend
 * on: the numbers, which may size a page, the booleans, which may skip a field, and which of the
 * other variables are null or left out, which an argument may forbid.
 */
function costKey(
  { variableDefinitions = [] }: OperationDefinitionNode,
  coerced: Variables,
): string {
  const parts = variableDefinitions.map(({ variable: { name } }) => {
    if (!Object.hasOwn(coerced, name.value)) return ''
    const value = coerced[name.value]
    const counts = value === null || typeof value === 'number' || typeof value === 'boolean'
    return counts ? String(value) : '*'
  })
  return parts.join()
}

const KEYS_PER_OPERATION = 32
const affordable = new WeakMap<OperationDefinitionNode, Set<string>>()

/** Refuses bad variables and too high a cost, in a valid document. Returns the variables, coerced. */
export function checkOperation(
  asked: RequestedOperation,
  operation: OperationDefinitionNode,
): Variables {
  const coerced = coerceVariables(operation, asked.variables)
  const key = costKey(operation, coerced)
  const passed = affordable.get(operation) ?? new Set()
  if (!passed.has(key)) {
    checkCost(asked)
    if (passed.size >= KEYS_PER_OPERATION) passed.clear()
    affordable.set(operation, passed.add(key))
  }
  return coerced
}

function isPlainMutation(node: SelectionNode): boolean {
  return node.kind === Kind.FIELD && !node.directives?.length && node.name.value !== '__typename'
}

const onePerMutation: ComplexityEstimator = ({ type, field }) =>
  type === schema.getMutationType() && field.name !== '__typename' ? 1 : 0

/** How many mutations an operation runs, through any fragments. Call it after `checkOperation`. */
export function mutationsIn({ document, operationName, variables }: RequestedOperation): number {
  const operation = getOperationAST(document, operationName)
  if (operation?.operation !== OperationTypeNode.MUTATION) return 0
  const { selections } = operation.selectionSet
  if (selections.every(isPlainMutation)) return selections.length
  return getComplexity({
    schema,
    query: document,
    operationName: operationName ?? undefined,
    variables: variables ?? {},
    estimators: [onePerMutation],
  })
}
