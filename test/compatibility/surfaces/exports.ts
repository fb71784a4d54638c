import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type ESTree, parseSync } from 'vite'
import { type Outline, outlineOfNames } from './outline.js'

type Declaration = ESTree.ExportNamedDeclaration['declaration']

function nameOf(node: ESTree.ModuleExportName): string {
  return node.type === 'Identifier' ? node.name : node.value
}

/** The public members of a class or an interface. */
function membersOf(declaration: Declaration): string[] {
  if (declaration?.type !== 'ClassDeclaration' && declaration?.type !== 'TSInterfaceDeclaration') {
    return []
  }
  return declaration.body.body.flatMap((member) =>
    'key' in member && member.key.type === 'Identifier' ? member.key.name : [],
  )
}

function declaredNames(declaration: Declaration): string[] {
  if (!declaration) return []
  const declared =
    declaration.type === 'VariableDeclaration' ? declaration.declarations : [declaration]
  return declared.flatMap(({ id }) => (id?.type === 'Identifier' ? id.name : []))
}

/** Each name that a TypeScript module exports, with its members. Types leave no trace at run time. */
function exportsOf(file: string): Map<string, string[]> {
  const exported = new Map<string, string[]>()
  const from = (source: ESTree.StringLiteral): Map<string, string[]> =>
    exportsOf(join(dirname(file), source.value.replace(/\.js$/, '.ts')))

  for (const statement of parseSync(file, readFileSync(file, 'utf8')).program.body) {
    if (statement.type === 'ExportAllDeclaration') {
      for (const [name, members] of from(statement.source)) exported.set(name, members)
    }
    if (statement.type !== 'ExportNamedDeclaration') continue
    const { declaration, source, specifiers } = statement
    for (const name of declaredNames(declaration)) exported.set(name, membersOf(declaration))
    const offered = source ? from(source) : undefined
    for (const specifier of specifiers) {
      exported.set(nameOf(specifier.exported), offered?.get(nameOf(specifier.local)) ?? [])
    }
  }
  return exported
}

/** `values` is the module as it is loaded. */
export function exportsOutline(file: string, values: object): Outline {
  const outline: Outline = {}
  for (const [name, members] of exportsOf(file)) {
    outline[name] = name in values ? { atRunTime: true } : {}
    Object.assign(outline, outlineOfNames(members.map((member) => `${name} > ${member}`)))
  }
  return outline
}
