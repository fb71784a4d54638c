import { type ReactNode, useState } from 'react'
import { ClientError } from '../../../client/errors.js'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { PermissionKind } from '../../generated/graphql.js'
import { labelsOf, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { SelectField, TextField, Tick } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { ASKED } from './request-words.js'

const words = translated({
  en: {
    add: 'Add a rule',
    kind: 'Without asking, it may',
    folder: 'Folder',
    folderHint: "The full path of the folder in which it runs, on the agent's machine.",
  },
  zh: {
    add: '添加规则',
    kind: '无需询问即可',
    folder: '文件夹',
    folderHint: '命令运行时所在文件夹在 Agent 机器上的完整路径。',
  },
})

const PATTERN = labelsOf<PermissionKind>({
  EXECUTE: ['Command', '命令'],
  EDIT: ['Full path', '完整路径'],
  READ: ['Full path', '完整路径'],
  FETCH: ['Address', '网址'],
  OTHER: ["Tool's name", '工具名称'],
  WAKE: ['Handle, or * for anyone', '用户名，或用 * 表示任何人'],
})

const EXAMPLE: Record<PermissionKind, string> = {
  EXECUTE: 'npm test',
  EDIT: '/home/me/project/src',
  READ: '/home/me/notes',
  FETCH: 'https://example.com/docs/',
  OTHER: 'web_search',
  WAKE: '@orion',
}

/** What makes a rule a prefix, for the kinds that can have one. */
const WIDER: Partial<Record<PermissionKind, string>> = labelsOf({
  EXECUTE: ['Also with further plain arguments', '也允许后面带普通参数'],
  EDIT: ['It is a folder: allow what is in it and not hidden', '这是文件夹：允许其中未隐藏的文件'],
  READ: ['It is a folder: allow what is in it and not hidden', '这是文件夹：允许其中未隐藏的文件'],
  FETCH: ['Also every address under it', '也允许其下的所有网址'],
})

/** A phone's keyboard must not correct a command or a path. */
const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false, required: true }

function RuleFields(): ReactNode {
  const [kind, setKind] = useState<PermissionKind>('EXECUTE')
  const wider = WIDER[kind]
  return (
    <>
      <SelectField
        name="kind"
        label={words.kind}
        options={ASKED}
        onChange={({ target }) =>
          setKind(valuesOf(ASKED).find((each) => each === target.value) ?? kind)
        }
      />
      <TextField name="pattern" label={PATTERN[kind]} placeholder={EXAMPLE[kind]} {...AS_TYPED} />
      {wider && <Tick key={kind} name="isPrefix" label={wider} />}
      {kind === 'EXECUTE' && (
        <TextField
          name="directory"
          label={words.folder}
          hint={words.folderHint}
          placeholder="/home/me/project"
          {...AS_TYPED}
        />
      )}
    </>
  )
}

/** The guild names a field as the API does, which the person has never seen. */
function withLabels({ code, message }: ClientError, kind: PermissionKind): ClientError {
  const labelled = message
    .replace('input.pattern', PATTERN[kind])
    .replace('input.directory', words.folder)
  return new ClientError(code, labelled)
}

export function AddRule({ agentId }: { agentId: string }): ReactNode {
  const { act } = useSession()

  async function add(entries: Entries): Promise<void> {
    const input = {
      kind: entries.choice<PermissionKind>('kind') ?? 'EXECUTE',
      pattern: entries.text('pattern').trim(),
      isPrefix: entries.isTicked('isPrefix'),
      directory: entries.optional('directory')?.trim(),
    }
    try {
      await act(mutations.permissionRuleCreate, { agentId, input })
    } catch (error) {
      throw error instanceof ClientError ? withLabels(error, input.kind) : error
    }
  }
  return (
    <FormDialog opener={words.add} title={words.add} submit={words.add} onSubmit={add}>
      <RuleFields />
    </FormDialog>
  )
}
