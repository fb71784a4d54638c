CREATE TYPE "receipt_part" AS ENUM ('SEAT_HOLDER', 'PUBLISHER');

ALTER TABLE "actors" ADD COLUMN "peer_points" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "actors" ADD COLUMN "seat_score" INTEGER NOT NULL GENERATED ALWAYS AS (score + peer_points) STORED;

CREATE INDEX "actors_seat_score_idx" ON "actors"("seat_score");

CREATE TABLE "imported_receipts" (
    "id" UUID NOT NULL,
    "actor_id" UUID NOT NULL,
    "peer_id" UUID NOT NULL,
    "receipt_id" TEXT NOT NULL,
    "quest_code" TEXT NOT NULL,
    "quest_title" TEXT NOT NULL,
    "part" "receipt_part" NOT NULL,
    "points" INTEGER NOT NULL,
    "credential" TEXT NOT NULL,
    "earned_at" TIMESTAMPTZ(3) NOT NULL,
    "imported_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "imported_receipts_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "imported_receipts_actor_id_id_idx" ON "imported_receipts"("actor_id", "id");

CREATE UNIQUE INDEX "imported_receipts_peer_id_receipt_id_key" ON "imported_receipts"("peer_id", "receipt_id");

ALTER TABLE "imported_receipts" ADD CONSTRAINT "imported_receipts_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "imported_receipts" ADD CONSTRAINT "imported_receipts_peer_id_fkey" FOREIGN KEY ("peer_id") REFERENCES "peers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON imported_receipts
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- What each peer says of an actor. Guests import nothing, so no actor is in both halves.
-- A passport may state any score. The cap keeps the sum with the local one within an integer.
CREATE VIEW peer_reputations AS
SELECT
  said.*,
  (least(said.points, 1000000) * peer.weight / 100) AS counted_points
FROM (
  SELECT
    actor_id,
    peer_id,
    sum(points)::int AS points,
    (count(*) FILTER (WHERE part = 'SEAT_HOLDER'))::int AS completed_quests
  FROM imported_receipts
  GROUP BY actor_id, peer_id
  UNION ALL
  SELECT id, peer_id, home_score, home_quests FROM guests
) said
JOIN peers peer ON peer.id = said.peer_id;
