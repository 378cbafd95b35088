// The names of the retail archive's 317 members.
const STAGES = '{1,2,3,4a,4b,5,6,7,8}';
const GUESTS = '{al,rm,sk,yk,ym,yy}';
const PATTERNS = `
  {ascii,capture,enemy,etama,front,music00,nowloading,result00,resulttext,staff01,text,times,title01}.anm
  ecldata${STAGES}{,sp}.ecl ecldata_${GUESTS}.ecl stage${STAGES}{,_s}.std
  eff0${STAGES}.anm eff09${GUESTS}.anm stg${STAGES}{enm,txt}.anm stg{1,2,3,4a,5,6,7,8}bg.anm
  stgenm_${GUESTS}.anm face_{al,mr,rm,rs,sk,yk,ym,yy}00.anm face_{al,rs,sk,yk,ym,yy}sp.anm
  face_st0${STAGES}{,sp}.anm face_{cdbg,st05b,st05msp,st08m,st08msp}.anm
  loading0{0,1,2,3}{,a,h}.anm player0{0,1,2,3}.anm ply0{0,1,2,3}{a,as}.sht demorpy{0,1,2,3}.rpy
  msg{1,2,3,5,6,7,8}{a,b,c,d}.dat msg4{ab,ac,ba,bd,dm}.dat
  end0{0,1,2,3}{a,b,c}.end staff00{,b}.{end,jpg} end0{0,1,2,3}{,b0,b1,c0,c1,c2}.jpg
  end0{0b,1c,2b,3b}.jpg {info00,info01,info02,music,phantasm,result,th08logo}.jpg {select,title}00.png
  se_{bonus,bonus2,border,cancel00,cardget,cat00,damage00,damage01,enep00,enep01,extend,graze}.wav
  se_{gun00,invalid,item00,item01,kira00,kira01,kira02,lazer00,lazer01,nep00,ok00,ophide,opshow}.wav
  se_{option,pause,pldead00,plst00,power0,power1,powerup,select00,slash,tan00,tan01,tan02}.wav
  se_timeout{,2}.wav th08_0{0,1,3,4,5,6,7,8,9}.mid th08_1{0,1,2,3,3b,4,5,6,7,8,9}.mid
  th08_20.mid init.mid musiccmt.txt thbgm.fmt th08_0100d.ver`;

function expand(pattern) {
  const [, before, choices, rest] = /^(.*?)\{(.*?)\}(.*)$/.exec(pattern) ?? [];
  return choices === undefined ? [pattern] : choices.split(',').flatMap((choice) => expand(before + choice + rest));
}

export const RETAIL_NAMES = PATTERNS.trim().split(/\s+/).flatMap(expand);
