import {
  type DocumentNode,
  GraphQLError,
  Kind,
  Lexer,
  OperationTypeNode,
  parse,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql'
import { requestError, withCode } from './errors.js'
import { OPERATION_LIMITS } from './limits.js'

// graphql-js fails outright on a few documents, rather than report them. They are caught here first.

/** The parser is recursive, and overflows its stack before it reaches the limit on tokens. */
function checkNesting(source: Source): void {
  const lexer = new Lexer(source)
  let depth = 0
  for (let count = 0; count < OPERATION_LIMITS.tokens; count++) {
    const { kind, start } = lexer.advance()
    if (kind === TokenKind.EOF) return
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) depth++
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) depth--
    if (depth > OPERATION_LIMITS.nesting) {
      const message = `The query nests more than ${OPERATION_LIMITS.nesting} brackets.`
      throw new GraphQLError(message, { source, positions: [start] })
    }
  }
}

function parseWithinLimits(query: string): DocumentNode {
  try {
    const source = new Source(query)
    checkNesting(source)
    return parse(source, { maxTokens: OPERATION_LIMITS.tokens })
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, 'GRAPHQL_PARSE_FAILED') : error
  }
}

/**
 * Refuses `@skip` and `@include` at the top of a subscription. The specification forbids them
 * there, since the subscription could be left without its one field.
 */
function checkNoSubscriptionIsSkipped({ definitions }: DocumentNode): void {
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION)
  const roots = new Set<SelectionSetNode>()
  for (const each of definitions) {
    if (each.kind !== Kind.OPERATION_DEFINITION) continue
    if (each.operation === OperationTypeNode.SUBSCRIPTION) roots.add(each.selectionSet)
  }

  // The loop also visits what it adds, and the set keeps it out of a cycle of fragments.
  for (const { selections } of roots) {
    for (const selection of selections) {
      const condition = selection.directives?.find(({ name }) =>
        /^(skip|include)$/.test(name.value),
      )
      if (condition) {
        const message = `@${condition.name.value} cannot be used at the top of a subscription.`
        throw withCode(new GraphQLError(message, { nodes: condition }), 'GRAPHQL_VALIDATION_FAILED')
      }
      if (selection.kind === Kind.INLINE_FRAGMENT) roots.add(selection.selectionSet)
      if (selection.kind !== Kind.FRAGMENT_SPREAD) continue
      for (const { name, selectionSet } of fragments) {
        if (name.value === selection.name.value) roots.add(selectionSet)
      }
    }
  }
}

/** Parses a query into a document that is safe to validate. */
export function readDocument(query: string): DocumentNode {
  if (query === '') throw requestError('BAD_REQUEST', 'The query is empty.')
  const document = parseWithinLimits(query)
  checkNoSubscriptionIsSkipped(document)
  return document
}
