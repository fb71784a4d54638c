import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases'
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth'
import {
  type DocumentNode,
  GraphQLError,
  getNullableType,
  isListType,
  type ValidationContext,
  type ValidationRule,
} from 'graphql'
import { type ComplexityEstimator, getComplexity } from 'graphql-query-complexity'
import { DEFAULT_PAGE, LARGEST_PAGE } from '../guild/graphql/paging.js'
import { requestError } from './errors.js'
import { schema } from './schema.js'

// What one operation may ask for. HTTP and the socket both apply all of it.

export const OPERATION_LIMITS = {
  bytes: 2 * 1024 * 1024,
  tokens: 2000,
  depth: 15,
  aliases: 50,
  cost: 100_000,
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

const estimate: ComplexityEstimator = ({ type, field, args, childComplexity }) => {
  if (type.name.startsWith('__')) return 1 + childComplexity
  if (field.args.some(({ name }) => name === 'first' || name === 'limit')) {
    // A size out of range is left for the field to refuse, which can name the argument.
    const asked = Number(args.first ?? args.last ?? args.limit ?? DEFAULT_PAGE)
    return 1 + childComplexity * Math.min(Math.max(asked, 1), LARGEST_PAGE)
  }
  const isList = isListType(getNullableType(field.type))
  return 1 + childComplexity * (isList ? Number(field.extensions.expectedItems ?? USUAL_LIST) : 1)
}

interface Operation {
  document: DocumentNode
  operationName?: string | null
  variables?: Record<string, unknown> | null
}

/** Needs the variables, so it runs for each request, after they have been found valid. */
export function checkCost({ document, operationName, variables }: Operation): void {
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
    // It gives up on fragments that unfold into too many fields.
    if (!(error instanceof GraphQLError)) throw error
    throw requestError('TOO_COSTLY', error.message)
  }
  if (cost > OPERATION_LIMITS.cost) throw requestError('TOO_COSTLY', tooCostly)
}
