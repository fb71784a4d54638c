import { SquarePen } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import { translated } from '../../language/language.js'
import { Avatar } from '../../ui/actor.js'
import { Button, IconButton } from '../../ui/button.js'
import { useDialog } from '../../ui/dialogs.js'
import { TextField } from '../../ui/fields.js'
import { Modal } from '../../ui/modal.js'
import { useCandidates } from './candidates.js'
import styles from './rooms.module.css'

const words = translated({
  en: {
    title: 'New direct message',
    name: 'Name or handle',
    nobody: 'Nobody found. Try the whole name or handle.',
    cancel: 'Cancel',
  },
  zh: {
    title: '新建私信',
    name: '名字或 @名称',
    nobody: '没有找到。请输入完整的名字或 @名称。',
    cancel: '取消',
  },
})

function Chooser({ onChosen }: { onChosen: () => void }): ReactNode {
  const [typed, setTyped] = useState('')
  const { candidates, isSearching } = useCandidates(typed.trim().replace(/^[@＠]/, ''), 'guild')
  return (
    <>
      <TextField
        label={words.name}
        value={typed}
        maxLength={100}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div>
        {candidates.map((actor) => (
          <Link
            key={actor.id}
            href={paths.room(`@${actor.handle}`)}
            className={styles.entry}
            onClick={onChosen}
          >
            <Avatar actor={actor} />
            <bdi className="clip">{actor.displayName}</bdi>
            <span className="muted clip">@{actor.handle}</span>
          </Link>
        ))}
        {candidates.length === 0 && !isSearching && <p className="muted">{words.nobody}</p>}
      </div>
    </>
  )
}

export function NewDirectRoom(): ReactNode {
  const dialog = useDialog()
  const { close } = dialog
  return (
    <>
      <IconButton label={words.title} aria-haspopup="dialog" onClick={dialog.open}>
        <SquarePen />
      </IconButton>
      <Modal title={words.title} dialog={dialog}>
        <Chooser onChosen={close} />
        <div className={styles.dialogEnd}>
          <Button onClick={close}>{words.cancel}</Button>
        </div>
      </Modal>
    </>
  )
}
