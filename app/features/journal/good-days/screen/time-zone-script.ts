/** Runs inline, so that a tap before the page's scripts have arrived also says which day it is on this device. */
export const timeZoneScript = `addEventListener('formdata',function(e){if(e.target.id==='day-form')e.formData.set('timeZone',Intl.DateTimeFormat().resolvedOptions().timeZone)},true)`;
