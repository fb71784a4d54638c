// The client's named operations, as one document in which each fragment stands once.

import {
  type DocumentNode,
  Kind,
  parse,
  print,
  type SelectionSetNode,
  stripIgnoredCharacters,
} from 'graphql'
import { outlineBreaches, outlineOfNames } from './outline.js'

export function printOperations(texts: string[]): string {
  const definitions = texts.flatMap((text) => parse(text).definitions)
  const lines = new Set(definitions.map((each) => stripIgnoredCharacters(print(each))))
  return `${[...lines].toSorted().join('\n')}\n`
}

/** Each operation's variables, and the path of each field that it selects, however it is spread. */
function pathsIn({ definitions }: DocumentNode): string[] {
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION)

  function pathsBelow(path: string, selectionSet?: SelectionSetNode): string[] {
    if (!selectionSet) return [path]
    return selectionSet.selections.flatMap((selection) => {
      if (selection.kind === Kind.FIELD) {
        const { value } = selection.alias ?? selection.name
        return pathsBelow(`${path} > ${value}`, selection.selectionSet)
      }
      if (selection.kind === Kind.INLINE_FRAGMENT) return pathsBelow(path, selection.selectionSet)
      const fragment = fragments.find(({ name }) => name.value === selection.name.value)
      return pathsBelow(path, fragment?.selectionSet)
    })
  }

  const operations = definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION)
  return operations.flatMap(({ operation, name, variableDefinitions = [], selectionSet }) => {
    const label = name?.value ?? operation
    const variables = variableDefinitions.map(({ variable }) => `${label} > ${print(variable)}`)
    return [...variables, ...pathsBelow(label, selectionSet)]
  })
}

export function compareOperations(released: string, today: string): string[] {
  return outlineBreaches(
    outlineOfNames(pathsIn(parse(released))),
    outlineOfNames(pathsIn(parse(today))),
  )
}
