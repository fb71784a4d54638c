import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql'

type Fragments = GraphQLResolveInfo['fragments']

function staysWithin(
  selectionSet: SelectionSetNode | undefined,
  fields: ReadonlySet<string>,
  fragments: Fragments,
): boolean {
  return (selectionSet?.selections ?? []).every((selection) => {
    if (selection.kind === Kind.FIELD) return fields.has(selection.name.value)
    const fragment =
      selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments[selection.name.value]
    return staysWithin(fragment?.selectionSet, fields, fragments)
  })
}

/** Returns a test of whether an operation asks for no other fields of an object than these. */
export function asksOnlyFor(names: readonly string[]): (info: GraphQLResolveInfo) => boolean {
  const fields = new Set([...names, '__typename'])
  const answers = new WeakMap<FieldNode, boolean>()
  return ({ fieldNodes, fragments }) =>
    fieldNodes.every((node) => {
      const answer = answers.get(node) ?? staysWithin(node.selectionSet, fields, fragments)
      answers.set(node, answer)
      return answer
    })
}

/** Returns a test of whether an operation asks for a field of this name, at any depth below the one that resolves. */
export function asksSomewhereFor(name: string): (info: GraphQLResolveInfo) => boolean {
  const answers = new WeakMap<SelectionSetNode, boolean>()

  function reaches(selectionSet: SelectionSetNode | undefined, fragments: Fragments): boolean {
    if (!selectionSet) return false
    const answer =
      answers.get(selectionSet) ??
      selectionSet.selections.some((selection) => {
        if (selection.kind === Kind.FIELD && selection.name.value === name) return true
        const holder =
          selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value] : selection
        return reaches(holder?.selectionSet, fragments)
      })
    answers.set(selectionSet, answer)
    return answer
  }

  return ({ fieldNodes, fragments }) =>
    fieldNodes.some((node) => reaches(node.selectionSet, fragments))
}
