import { spanOf, wordsOf } from 'rollbook/engine';
import { Badge, Button, ConfirmDialog, Sheet } from 'rollbook/react';
import type { ReactNode } from 'react';
import { canWield, damageRange, directionTo, salePrice, TABLES } from '../rules';
import type { CrawlerView, Direction, Vendor, Weapon } from '../rules';
import { DeedButton, type Crawl } from './deed-button';

export const weaponName = ({ kind, level }: Weapon) => `${wordsOf(kind)} ${level}`;

export function vendorsAtHand({ room, player }: CrawlerView): { vendor: Vendor; direction: Direction }[] {
  return room.vendors.flatMap((vendor) => {
    const direction = directionTo(player.at, vendor.at);
    return direction ? [{ vendor, direction }] : [];
  });
}

function WeaponRow({ view, weapon, children }: { view: CrawlerView; weapon: Weapon; children: ReactNode }) {
  const { stats, weapon: inHand } = view.player;
  const { min, max } = damageRange({ stats, weapon });
  const present = damageRange({ stats, weapon: inHand });
  const gain = (min + max - present.min - present.max) / 2;
  const needs = [
    weapon.needsStrength > stats.strength && `STR ${weapon.needsStrength}`,
    weapon.needsDexterity > stats.dexterity && `DEX ${weapon.needsDexterity}`,
  ];
  return (
    <li className="flex flex-wrap items-center gap-1.5 text-sm">
      <span className="grow">
        <span className="block font-medium">{weaponName(weapon)}</span>
        <span className="text-xs text-muted">{`${spanOf(min, max)} damage `}</span>
        {!canWield(stats, weapon) ? (
          <Badge tone="warn">Needs {needs.filter(Boolean).join(', ')}</Badge>
        ) : (
          gain !== 0 && (
            <Badge tone={gain > 0 ? 'good' : 'bad'}>{`${gain > 0 ? '+' : '−'}${Math.abs(gain)} a hit`}</Badge>
          )
        )}
      </span>
      <span className="flex gap-1.5">{children}</span>
    </li>
  );
}

export function Inventory({ crawl }: { crawl: Crawl }) {
  const { view, perform } = crawl;
  const { weapon: inHand, pack } = view.player;
  const direction = vendorsAtHand(view)[0]?.direction;
  return (
    <Sheet
      title={
        <>
          Inventory{' '}
          <span className="font-sans text-xs text-muted">{`${pack.length} of ${TABLES.player.packSlots} in the pack`}</span>
        </>
      }
    >
      <ul aria-label="Inventory" className="grid gap-2">
        <WeaponRow view={view} weapon={inHand}>
          <Badge tone="good">In hand</Badge>
        </WeaponRow>
        {pack.map((weapon, slot) => (
          <WeaponRow key={slot} view={view} weapon={weapon}>
            <DeedButton crawl={crawl} action={{ type: 'SwapWeapon', slot }}>
              Wield
            </DeedButton>
            {direction ? (
              <DeedButton crawl={crawl} action={{ type: 'SellWeapon', direction, slot }}>
                Sell for {salePrice(weapon)}
              </DeedButton>
            ) : (
              perform && <Discard weapon={weapon} discard={() => perform({ type: 'DiscardWeapon', slot })} />
            )}
          </WeaponRow>
        ))}
      </ul>
    </Sheet>
  );
}

function Discard({ weapon, discard }: { weapon: Weapon; discard: () => void }) {
  return (
    <ConfirmDialog
      trigger={<Button small>Discard</Button>}
      title={`Discard ${weaponName(weapon)}?`}
      description="It will be gone for good. A vendor would pay for it."
      confirm="Yes, discard it"
      onConfirm={discard}
    />
  );
}

export function Stall({ crawl, vendor, direction }: { crawl: Crawl; vendor: Vendor; direction: Direction }) {
  const { view } = crawl;
  return (
    <Sheet
      className="border-brass"
      title={
        <>
          Vendor <span className="font-sans text-xs text-muted">You have {view.player.gold} gold</span>
        </>
      }
    >
      <ul aria-label="For sale" className="grid gap-2">
        {vendor.stock.map((weapon, shelf) => (
          <WeaponRow key={shelf} view={view} weapon={weapon}>
            <DeedButton crawl={crawl} action={{ type: 'BuyWeapon', direction, shelf }}>
              Buy for {weapon.price}
            </DeedButton>
          </WeaponRow>
        ))}
        {vendor.potionPrice !== null && (
          <li className="flex items-center justify-between text-sm font-medium">
            Potion
            <DeedButton crawl={crawl} action={{ type: 'BuyPotion', direction }}>
              Buy for {vendor.potionPrice}
            </DeedButton>
          </li>
        )}
      </ul>
      <p className="text-xs text-muted">
        {vendor.stock.length === 0 && 'The weapons are sold out. '}Sell your own from the inventory.
      </p>
    </Sheet>
  );
}
