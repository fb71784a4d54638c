import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLObjectType,
  getNamedType,
  isAbstractType,
  isObjectType,
  Kind,
  type NamedTypeNode,
  type OperationDefinitionNode,
  OperationTypeNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql'
import { schema } from './schema.js'

// This file decides which operations graphql-jit may compile: those that it compiles cheaply, and
// runs as graphql-js would.
//
// The generated code is safe from injection. From a caller's text it takes only names, which the
// lexer keeps to letters, digits and underscores, and the values of arguments, which it writes with
// JSON.stringify.

const HEAVIEST = 1000
const LONGEST_NAME = 64
const CHARACTERS_PER_FIELD = 100

export interface Survey {
  /** The selections that code is written for: fragments unfolded, once for each possible type. */
  weight: number
  /** Variables inside a list or an object. If one is left out, graphql-jit makes it null. */
  nestedVariables: string[]
}

/**
 * Whether a name is safe to compile. The generated code uses names as keys of plain objects, and
 * repeats an alias for every field beneath it.
 */
function isPlain(name: string): boolean {
  return name.length <= LONGEST_NAME && !(name in Object.prototype) && name !== 'prototype'
}

function variablesIn(value: ValueNode): string[] {
  if (value.kind === Kind.LIST) return value.values.flatMap(variablesIn)
  if (value.kind === Kind.OBJECT) return value.fields.flatMap((field) => variablesIn(field.value))
  return value.kind === Kind.VARIABLE ? [value.name.value] : []
}

function appliesTo(type: GraphQLObjectType, condition: NamedTypeNode | undefined): boolean {
  const named = condition ? schema.getType(condition.name.value) : type
  return named === type || (isAbstractType(named) && schema.isSubType(named, type))
}

/** Each method says whether its part can be compiled, so the walk ends at the first that cannot. */
class Surveyor {
  weight = 0
  readonly nestedVariables = new Set<string>()
  readonly rootKeys = new Set<string>()
  readonly #fragments = new Map<string, FragmentDefinitionNode>()

  constructor({ definitions }: DocumentNode) {
    for (const each of definitions) {
      if (each.kind === Kind.FRAGMENT_DEFINITION) this.#fragments.set(each.name.value, each)
    }
  }

  selections({ selections }: SelectionSetNode, type: GraphQLObjectType, atRoot = false): boolean {
    return selections.every((selection) => {
      // graphql-jit mixes up the conditions of @skip and @include where a fragment is used twice.
      if (++this.weight > HEAVIEST || selection.directives?.length) return false
      if (selection.kind === Kind.FIELD) {
        if (atRoot) this.rootKeys.add((selection.alias ?? selection.name).value)
        return this.#field(selection, type)
      }
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT
          ? selection
          : this.#fragments.get(selection.name.value)
      if (!fragment) return false
      if (appliesTo(type, fragment.typeCondition)) {
        return this.selections(fragment.selectionSet, type, atRoot)
      }
      return true
    })
  }

  #field(node: FieldNode, parent: GraphQLObjectType): boolean {
    if (node.alias && !isPlain(node.alias.value)) return false
    if (node.name.value === '__typename') return true
    // An introspection field is not found here, and so is never compiled. That is intended, because
    // it would show the extra scalar that compile.ts adds.
    const field = parent.getFields()[node.name.value]
    if (!field) return false
    for (const { value, loc } of node.arguments ?? []) {
      this.weight += Math.floor((loc ? loc.end - loc.start : 0) / CHARACTERS_PER_FIELD)
      if (value.kind === Kind.VARIABLE) continue
      for (const name of variablesIn(value)) this.nestedVariables.add(name)
    }
    return !node.selectionSet || this.#object(node.selectionSet, getNamedType(field.type))
  }

  #object(selectionSet: SelectionSetNode, type: GraphQLNamedType): boolean {
    if (isObjectType(type)) return this.selections(selectionSet, type)
    const possible = isAbstractType(type) ? schema.getPossibleTypes(type) : []
    return possible.every((each) => this.selections(selectionSet, each))
  }
}

/**
 * Weighs an operation of a valid document for compiling. Returns null if it must stay with
 * graphql-js.
 */
export function survey(document: DocumentNode, operation: OperationDefinitionNode): Survey | null {
  const root = schema.getRootType(operation.operation)
  if (!root || operation.operation === OperationTypeNode.SUBSCRIPTION) return null
  const variables = operation.variableDefinitions ?? []
  if (!variables.every(({ variable }) => isPlain(variable.name.value))) return null

  const surveyor = new Surveyor(document)
  if (!surveyor.selections(operation.selectionSet, root, true)) return null
  // After a mutation that fails, graphql-js runs no more of them, whereas graphql-jit carries on.
  if (operation.operation === OperationTypeNode.MUTATION && surveyor.rootKeys.size > 1) return null
  const { weight, nestedVariables } = surveyor
  return weight > HEAVIEST ? null : { weight, nestedVariables: [...nestedVariables] }
}
