import { readdirSync, readFileSync } from 'node:fs'
import { parseAst } from 'vite'

// Reads from the source what each refusal can say, so that the rare ones are checked too.

/** Which argument holds the message. */
const MESSAGE_AT = { Refusal: 1, Unauthenticated: 0 }

/** Stands for a value that only the running guild knows. */
const UNKNOWN = '…'

function nodesIn(node, parent = null) {
  if (typeof node !== 'object' || node === null) return []
  if (Array.isArray(node)) return node.flatMap((each) => nodesIn(each, parent))
  const inner = Object.values(node).flatMap((each) => nodesIn(each, node))
  Object.defineProperty(node, 'parent', { value: parent })
  return [node, ...inner]
}

function declaredIn(scope, name: string) {
  const statements = Array.isArray(scope.body) ? scope.body : []
  return statements
    .map((each) => each.declaration ?? each)
    .flatMap((each) => each.declarations ?? each)
    .find((each) => each.id?.name === name)
}

/** What a name can stand for: its constant, or what each call in the file passes for it. */
function valuesOf({ name, parent }, nodes) {
  for (let scope = parent; scope; scope = scope.parent) {
    const declared = declaredIn(scope, name)
    if (declared) return [declared.init ?? declared]
    const place = scope.params?.findIndex((each) => each.name === name) ?? -1
    if (place < 0) continue
    const called = (scope.id ?? scope.parent.id)?.name
    return nodes
      .filter((each) => called && each.callee?.name === called)
      .map((call) => call.arguments[place])
  }
  return []
}

function returnedBy(callee, nodes) {
  const isIn = (node, body) => node && (node === body || isIn(node.parent, body))
  return valuesOf(callee, nodes).flatMap(({ body }) =>
    nodes
      .filter((each) => each.type === 'ReturnStatement' && isIn(each, body))
      .map((each) => each.argument),
  )
}

const CHOICES = {
  Identifier: valuesOf,
  ConditionalExpression: (node) => [node.consequent, node.alternate],
  LogicalExpression: (node) => (node.operator === '&&' ? [node.right] : [node.left, node.right]),
  CallExpression: ({ callee }, nodes) => (callee.name ? returnedBy(callee, nodes) : []),
  MemberExpression: ({ computed, object }, nodes) =>
    (computed ? valuesOf(object, nodes) : [])
      .flatMap((table) => table.properties ?? [])
      .map((each) => each.value),
}

function textsOf(node, nodes): string[] {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? [node.value] : []
  if (node?.type === 'TemplateLiteral') {
    let texts = [node.quasis[0].value.cooked]
    for (const [index, inserted] of node.expressions.entries()) {
      const after = node.quasis[index + 1].value.cooked
      const values = textsOf(inserted, nodes)
      texts = texts.flatMap((before) => values.map((value) => before + value + after))
    }
    return texts
  }
  const choices = CHOICES[node?.type]?.(node, nodes) ?? []
  const texts = choices.flatMap((each) => textsOf(each, nodes))
  return texts.length > 0 ? [...new Set(texts)] : [UNKNOWN]
}

export function refusalsIn(source: string, kinds = Object.keys(MESSAGE_AT)): string[] {
  const nodes = nodesIn(parseAst(source, { lang: 'ts' }))
  return nodes
    .filter(({ type, callee }) => type === 'NewExpression' && kinds.includes(callee.name))
    .flatMap((made) => textsOf(made.arguments[MESSAGE_AT[made.callee.name]], nodes))
}

export function refusalsOfTheGuild(kinds?: string[]): { file: string; text: string }[] {
  return readdirSync('src/guild', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({
      file: file.replaceAll('\\', '/'),
      source: readFileSync(`src/guild/${file}`, 'utf8'),
    }))
    .filter(({ source }) => /new (Refusal|Unauthenticated)\(/.test(source))
    .flatMap(({ file, source }) => refusalsIn(source, kinds).map((text) => ({ file, text })))
}
